package dev.mcts.examples.programs.experiment;

import static dev.mcts.examples.programs.experiment.Contender.DPW_FOR_TRAP;
import static dev.mcts.examples.programs.experiment.Contender.STATE_TREE_DEFAULTS;
import static dev.mcts.examples.programs.experiment.Contender.STATE_TREE_KERNEL;
import static dev.mcts.examples.programs.experiment.Contender.UCT_DEFAULTS;
import static dev.mcts.examples.programs.experiment.Contender.WUCT_DEFAULTS;
import static dev.mcts.examples.programs.experiment.Contender.WUCT_EXACT;
import static dev.mcts.examples.programs.experiment.Reuse.DROPPED;
import static dev.mcts.examples.programs.experiment.Reuse.KEPT;
import static dev.mcts.examples.programs.experiment.Reuse.ROOT_ONLY;

import dev.mcts.api.Budget;
import dev.mcts.core.Estimate;
import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.cli.SeededCommand;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The returns that the planners must keep reaching. A miss gives exit status 1. */
@Command(name = "targets", description = "Checks the planners' mean returns against their floors.")
final class TargetsCommand extends SeededCommand {
    /** The episodes are enough to put the floor about three standard errors or more below the true mean. */
    record Target(Task<?, ?> task, Contender contender, Reuse knowledge, int simulations, int episodes, double floor) {}

    private static final String LAYOUT = "%-33s  %-25s  %-9s  %11s  %8s  %18s  %6s  %s%n";
    private static final List<Target> TARGETS = Stream.concat(
                    Stream.of(STATE_TREE_DEFAULTS, STATE_TREE_KERNEL, WUCT_DEFAULTS, WUCT_EXACT)
                            .flatMap(contender -> Stream.of(
                                    new Target(Task.STEADY_TRAP, contender, KEPT, 100, 500, 1.63),
                                    new Target(Task.NOISY_TRAP, contender, KEPT, 100, 1_000, 1.55),
                                    new Target(Task.NOISY_TRAP, contender, KEPT, 300, 2_000, 1.67))),
                    Stream.of(
                            new Target(Task.NOISY_TRAP, DPW_FOR_TRAP, KEPT, 10_000, 300, 1.50),
                            new Target(Task.LARGE_HUNT, STATE_TREE_DEFAULTS, KEPT, 10, 300, 0.93),
                            new Target(Task.LARGE_HUNT, STATE_TREE_DEFAULTS, KEPT, 100, 100, 0.96),
                            new Target(Task.LARGE_HUNT, STATE_TREE_DEFAULTS, ROOT_ONLY, 1_000, 60, 0.92),
                            new Target(Task.LARGE_HUNT_ANY_ANGLE, STATE_TREE_DEFAULTS, DROPPED, 100, 20, 0.86),
                            new Target(Task.SMALL_HUNT, STATE_TREE_DEFAULTS, DROPPED, 100, 150, 0.97),
                            new Target(Task.SMALL_HUNT, STATE_TREE_DEFAULTS, KEPT, 10, 500, 0.83),
                            new Target(Task.SMALL_HUNT, STATE_TREE_KERNEL, KEPT, 10, 500, 0.87),
                            new Target(Task.PENDULUM, UCT_DEFAULTS, KEPT, 100, 300, -175),
                            new Target(Task.PENDULUM, STATE_TREE_DEFAULTS, KEPT, 100, 30, -210)))
            .toList();

    @Option(
            names = "--problem",
            paramLabel = "TEXT",
            description = "Checks only the problems whose name holds this text.")
    private @Nullable String problem;

    @Override
    protected void run() {
        String wanted = problem == null ? "" : problem.toLowerCase(Locale.ROOT);
        List<Target> chosen = TARGETS.stream()
                .filter(target -> target.task.name().toLowerCase(Locale.ROOT).contains(wanted))
                .toList();
        if (chosen.isEmpty()) {
            throw new BadInputException("--problem " + problem + " matches none of Trap, Treasure Hunt and Pendulum");
        }
        exitStatus = check(chosen, seed, out()) ? 0 : 1;
    }

    /** Prints a line for each target as it is measured, and returns whether all of them hold. */
    static boolean check(List<Target> targets, long seed, PrintWriter out) {
        out.format(
                Locale.ROOT,
                LAYOUT,
                "problem",
                "planner",
                "knowledge",
                "simulations",
                "episodes",
                "mean return",
                "floor",
                "");
        boolean allHold = true;
        for (Target target : targets) {
            Estimate mean = target.task
                    .play(
                            target.contender,
                            target.knowledge,
                            Budget.simulations(target.simulations),
                            target.episodes,
                            seed)
                    .meanReturn();
            boolean holds = mean.mean() >= target.floor;
            out.format(
                    Locale.ROOT,
                    LAYOUT,
                    target.task.name(),
                    target.contender,
                    target.knowledge,
                    target.simulations,
                    target.episodes,
                    mean,
                    target.floor,
                    holds ? "holds" : "MISSED");
            allHold &= holds;
        }
        return allHold;
    }
}
