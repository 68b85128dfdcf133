package dev.mcts.examples.programs.demo;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Belief;
import dev.mcts.api.Budget;
import dev.mcts.api.ObservedStep;
import dev.mcts.api.Planner;
import dev.mcts.core.Episodes;
import dev.mcts.core.Mcts;
import dev.mcts.examples.problems.RockSample;
import dev.mcts.examples.problems.RockSample.Act;
import dev.mcts.examples.problems.RockSample.Cell;
import dev.mcts.examples.problems.RockSample.Reading;
import dev.mcts.examples.problems.RockSample.Rover;
import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.cli.BudgetOptions;
import dev.mcts.examples.programs.cli.CpuTime;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.Progress;
import dev.mcts.examples.programs.cli.SeededCommand;
import dev.mcts.examples.programs.cli.TreeOption;
import java.util.Locale;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The loop of a POMDP: search from the belief, act, and update the belief by what was seen. */
@Command(
        name = "rock-sample",
        description = "Drives a rover that cannot see which rocks are good, and draws its belief.")
public final class RockSampleCommand extends SeededCommand {
    private static final int MOST_STEPS = 100;

    private final RockSample problem = RockSample.STANDARD;

    @Mixin
    private final BudgetOptions limits = new BudgetOptions();

    @Mixin
    private final TreeOption tree = new TreeOption();

    @Option(
            names = "--episodes",
            paramLabel = "N",
            description = "Prints the mean return of this many episodes, and no map.")
    private @Nullable Integer episodes;

    @Override
    protected void run() {
        Budget budget = limits.given().orElse(Budget.simulations(5_000));
        if (episodes == null) {
            drive(budget);
            return;
        }
        int count = OptionChecks.between("--episodes", episodes, 2, OptionChecks.MAX_EPISODES);
        if (tree.isSet()) {
            throw new BadInputException("--tree cannot be combined with --episodes");
        }
        try (Progress progress = progress("episodes", count)) {
            out().println(Episodes.of(problem, problem.firstBelief())
                    .count(count)
                    .seed(seed)
                    .maxSteps(MOST_STEPS)
                    .ticker(CpuTime::threadNanos)
                    .afterEach(progress::step)
                    .planner(
                            "UCT",
                            budget,
                            own -> Mcts.builder()
                                    .planner(UCT)
                                    .seed(own)
                                    .ticker(CpuTime::threadNanos)
                                    .build(problem))
                    .play());
        }
    }

    private void drive(Budget budget) {
        Planner<Belief<Rover>, Act> planner =
                Mcts.builder().planner(UCT).seed(seed).treeView(tree.nodes()).build(problem);
        UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(seed);
        Belief<Rover> belief = problem.firstBelief();
        Rover truth = belief.sample(rng);
        out().println("The rover is @. Each rock has its chance of being good, in percent, and * if it truly is.\n");
        draw(truth, belief);
        double total = 0;
        int steps = 0;
        for (; steps < MOST_STEPS && !problem.isTerminal(truth); steps++) {
            Act act = tree.saveFirst(belief, planner.search(belief, budget)).action();
            ObservedStep<Rover, Reading> step = problem.step(truth, act, rng);
            belief = belief.update(problem, act, step.observation(), rng).orElseThrow();
            truth = step.state();
            total += StrictMath.pow(problem.discount(), steps) * step.reward();

            boolean hasRead = step.observation() != Reading.NOTHING;
            printf(
                    "%3d. %s%s%n",
                    steps + 1,
                    act,
                    hasRead ? " reads " + step.observation() : step.reward() == 0 ? "" : " pays " + step.reward());
            if (hasRead || act == RockSample.Move.SAMPLE) {
                draw(truth, belief);
            }
        }
        printf("Return %.2f in %d steps%n", total, steps);
    }

    private void draw(Rover truth, Belief<Rover> belief) {
        for (int y = problem.size() - 1; y >= 0; y--) {
            StringBuilder row = new StringBuilder("    ");
            for (int x = 0; x < problem.size(); x++) {
                Cell cell = new Cell(x, y);
                int rock = problem.rocks().indexOf(cell);
                String shown = rock < 0
                        ? "."
                        : (char) ('A' + rock) + ""
                                + Math.round(100 * belief.probability(rover -> RockSample.isGood(rover, rock)))
                                + (RockSample.isGood(truth, rock) ? "*" : "");
                row.append(cell.equals(truth.cell()) ? '@' : ' ').append(String.format(Locale.ROOT, "%-6s", shown));
            }
            out().println(row.toString().stripTrailing());
        }
    }
}
