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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * A command that shows one episode of a problem, or compares the planners on many. A subclass names the problem and
 * the settings that suit it.
 *
 * @param <S> the state
 * @param <A> the action
 */
abstract class EpisodeCommand<S, A> extends DemoCommand {
    /**
     * A problem, and what it takes to play and to print it.
     *
     * @param rule a rule written for this problem, to set beside the planners
     */
    record Scenario<S, A>(
            ContinuousMdp<S, A> mdp,
            Function<UniformRandomProvider, S> starts,
            List<String> coordinateNames,
            @Nullable Function<S, A> rule) {}

    private static final int MAX_ROWS = 25;

    @Option(
            names = "--planner",
            split = ",",
            paramLabel = "NAME",
            description =
                    "Any of ${COMPLETION-CANDIDATES}. By default an episode uses the one that suits the problem, and a comparison all.")
    private @Nullable EnumSet<PlannerName> planners;

    @Option(names = "--horizon", paramLabel = "N", description = "The most steps that a simulation looks ahead.")
    private @Nullable Integer horizon;

    @Option(
            names = "--compare",
            paramLabel = "EPISODES",
            description = "Prints each planner's mean return over this many episodes.")
    private @Nullable Integer episodes;

    private final PlannerName suited;
    private final @Nullable Integer suitedHorizon;

    /**
     * Sets the defaults. With no horizon, simulations run to the end of the episode. The state tree learns values that
     * see past any horizon, so it gets only one that the user asks for.
     */
    EpisodeCommand(PlannerName suited, int simulations, @Nullable Integer horizon) {
        super(simulations);
        this.suited = suited;
        this.suitedHorizon = horizon;
    }

    abstract Scenario<S, A> scenario();

    @Override
    protected final void run() {
        if (horizon != null) {
            OptionChecks.atLeast("--horizon", horizon, 1);
        }
        if (tree.isSet() && episodes != null) {
            throw new BadInputException("--tree shows one search, so it cannot be combined with --compare");
        } else if (tree.isSet() && planners != null && planners.size() > 1) {
            throw new BadInputException("--tree shows one search, so --planner must name one planner");
        }
        Budget budget = budget();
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
        ContinuousMdp<S, A> problem = scenario().mdp();
        Planner<S, A> planner = build(name, problem, seed);
        List<String> rows = new ArrayList<>();
        Policy<S, A> narrated = (state, rng) -> {
            A action = tree.saveFirst(state, planner.search(state, budget)).action();
            rows.add(row(rows.size(), Arrays.stream(problem.coordinates(state)).boxed(), action));
            return action;
        };
        double total = episodesOf(problem).count(1).policy("", narrated).play().returns("")[0];

        out().println(row("step", scenario().coordinateNames().stream(), "action"));
        int stride = (rows.size() + MAX_ROWS - 1) / MAX_ROWS;
        for (int step = 0; step < rows.size(); step += stride) {
            out().println(rows.get(step));
        }
        printf(
                "Return %.2f in %d steps, by %s with %,d simulations a step%n",
                total, rows.size(), name, budget.maxSimulations());
    }

    private void compare(Set<PlannerName> names, Budget budget, int count) {
        ContinuousMdp<S, A> problem = scenario().mdp();
        Episodes<S, A> match = episodesOf(problem).count(count);
        for (PlannerName name : names) {
            match.planner(name.toString(), budget, plannerSeed -> build(name, problem, plannerSeed));
        }
        match.policy("random", (state, rng) -> problem.actions(state).sample(rng));
        Function<S, A> rule = scenario().rule();
        if (rule != null) {
            match.policy("fixed rule", (state, rng) -> rule.apply(state));
        }
        long contenders = names.size() + (rule == null ? 1L : 2L);
        Comparison comparison;
        try (Progress progress = progress("episodes", count * contenders)) {
            comparison =
                    match.afterEach(progress::step).ticker(CpuTime::threadNanos).play();
        }
        out().println(comparison);
    }

    private Episodes<S, A> episodesOf(ContinuousMdp<S, A> problem) {
        return Episodes.withRandomStarts(problem, scenario().starts()).seed(seed);
    }

    private Planner<S, A> build(PlannerName name, ContinuousMdp<S, A> problem, long plannerSeed) {
        return name.build(problem, builder -> {
            builder.seed(plannerSeed);
            if (horizon != null) {
                builder.horizon(horizon);
            } else if (suitedHorizon != null && name != PlannerName.STATE_TREE) {
                builder.horizon(suitedHorizon);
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
