package dev.mcts.examples.programs.demo;

import dev.mcts.api.Budget;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Planner;
import dev.mcts.api.Policy;
import dev.mcts.core.Comparison;
import dev.mcts.core.Episodes;
import dev.mcts.core.UctBuilder;
import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.cli.CpuTime;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.PlannerName;
import dev.mcts.examples.programs.cli.Progress;
import dev.mcts.examples.programs.cli.TreeOption;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * A command that shows one episode of a problem, or compares the planners on many. A subclass names the problem and
 * the settings that suit it.
 *
 * @param <S> the state
 * @param <A> the action
 */
@Command(showDefaultValues = true, sortOptions = false)
public abstract class EpisodeCommand<S, A> implements Runnable {
    private static final int MAX_ROWS = 25;

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Option(
            names = "--planner",
            split = ",",
            paramLabel = "NAME",
            description =
                    "Any of ${COMPLETION-CANDIDATES}. By default an episode uses the one that suits the problem, and a comparison all.")
    private @Nullable EnumSet<PlannerName> planners;

    @Option(names = "--simulations", paramLabel = "N", description = "Simulations for each step.")
    private int simulations;

    @Option(names = "--horizon", paramLabel = "N", description = "The most steps that a simulation looks ahead.")
    private @Nullable Integer horizon;

    @Option(
            names = "--compare",
            paramLabel = "EPISODES",
            description = "Prints each planner's mean return over this many episodes.")
    private @Nullable Integer episodes;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of all chance.")
    private long seed = 1;

    @Mixin
    private final TreeOption tree = new TreeOption();

    private final PlannerName suited;

    /** Sets the defaults. With no horizon, simulations run to the end of the episode. */
    protected EpisodeCommand(PlannerName suited, int simulations, @Nullable Integer horizon) {
        this.suited = suited;
        this.simulations = simulations;
        this.horizon = horizon;
    }

    protected abstract ContinuousMdp<S, A> problem();

    protected abstract S start(UniformRandomProvider rng);

    /** Returns a heading for each coordinate. */
    protected abstract List<String> coordinateNames();

    /** Returns a rule written for this problem, to set beside the planners; null if there is none. */
    protected @Nullable Policy<S, A> rule() {
        return null;
    }

    @Override
    public final void run() {
        Budget budget = Budget.simulations(OptionChecks.atLeast("--simulations", simulations, 1));
        if (horizon != null) {
            OptionChecks.atLeast("--horizon", horizon, 1);
        }
        if (tree.isSet() && episodes != null) {
            throw new BadInputException("--tree shows one search, so it cannot be combined with --compare");
        } else if (tree.isSet() && planners != null && planners.size() > 1) {
            throw new BadInputException("--tree shows one search, so --planner must name one planner");
        }
        tree.check();
        if (episodes != null) {
            compare(
                    planners == null ? EnumSet.allOf(PlannerName.class) : planners,
                    budget,
                    OptionChecks.between("--compare", episodes, 2, OptionChecks.MAX_EPISODES));
        } else {
            (planners == null ? Set.of(suited) : planners).forEach(name -> show(name, budget));
        }
    }

    private void show(PlannerName name, Budget budget) {
        ContinuousMdp<S, A> problem = problem();
        Planner<S, A> planner = build(name, problem, seed);
        List<String> rows = new ArrayList<>();
        Policy<S, A> narrated = (state, rng) -> {
            A action = tree.saveFirst(state, planner.search(state, budget)).action();
            rows.add(row(rows.size(), Arrays.stream(problem.coordinates(state)).boxed(), action));
            return action;
        };
        double total = episodesOf(problem).count(1).policy("", narrated).play().returns("")[0];

        PrintWriter out = spec.commandLine().getOut();
        out.println(row("step", coordinateNames().stream(), "action"));
        int stride = (rows.size() + MAX_ROWS - 1) / MAX_ROWS;
        for (int step = 0; step < rows.size(); step += stride) {
            out.println(rows.get(step));
        }
        out.format(
                Locale.ROOT,
                "Return %.2f in %d steps, by %s with %,d simulations a step%n",
                total,
                rows.size(),
                name,
                simulations);
    }

    private void compare(Set<PlannerName> names, Budget budget, int count) {
        ContinuousMdp<S, A> problem = problem();
        Episodes<S, A> match = episodesOf(problem).count(count);
        for (PlannerName name : names) {
            match.planner(name.toString(), budget, plannerSeed -> build(name, problem, plannerSeed));
        }
        match.policy("random", (state, rng) -> problem.actions(state).sample(rng));
        Policy<S, A> rule = rule();
        if (rule != null) {
            match.policy("fixed rule", rule);
        }
        long contenders = names.size() + (rule == null ? 1L : 2L);
        Comparison comparison;
        try (Progress progress =
                new Progress("episodes", count * contenders, spec.commandLine().getErr())) {
            comparison =
                    match.afterEach(progress::step).ticker(CpuTime::threadNanos).play();
        }
        spec.commandLine().getOut().println(comparison);
    }

    private Episodes<S, A> episodesOf(ContinuousMdp<S, A> problem) {
        return Episodes.withRandomStarts(problem, this::start).seed(seed);
    }

    private Planner<S, A> build(PlannerName name, ContinuousMdp<S, A> problem, long plannerSeed) {
        return name.build(problem, builder -> {
            builder.seed(plannerSeed);
            if (horizon != null) {
                builder.horizon(horizon);
            }
            if (builder instanceof UctBuilder uct) {
                uct.treeView(tree.nodes());
            }
        });
    }

    private static String row(Object step, Stream<?> coordinates, Object action) {
        return Stream.of(Stream.of(step), coordinates, Stream.of(action))
                .flatMap(cells -> cells)
                .map(cell -> cell instanceof Double number
                        ? String.format(Locale.ROOT, "%10.3f", number)
                        : String.format(Locale.ROOT, "%10s", cell))
                .collect(Collectors.joining());
    }
}
