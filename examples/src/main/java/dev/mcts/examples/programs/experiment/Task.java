package dev.mcts.examples.programs.experiment;

import dev.mcts.api.Budget;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.core.Comparison;
import dev.mcts.core.Episodes;
import dev.mcts.core.Estimate;
import dev.mcts.core.spi.PlannerBuilder;
import dev.mcts.examples.problems.Pendulum;
import dev.mcts.examples.problems.Trap;
import dev.mcts.examples.problems.TreasureHunt;
import dev.mcts.examples.programs.cli.CpuTime;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A problem as the experiments pose it.
 *
 * @param optimum the best expected return, or NaN if it is not known
 * @param settings what the task asks of every planner
 */
record Task<S, A>(
        String name,
        ContinuousMdp<S, A> mdp,
        Function<UniformRandomProvider, S> starts,
        double optimum,
        Consumer<PlannerBuilder<?>> settings) {
    // The optima come from value iteration on grids of 0.025 and 0.05.
    static final Task<?, ?> SMALL_HUNT = hunt(TreasureHunt.withCompass(5), "", 0.99236);
    static final Task<?, ?> LARGE_HUNT = hunt(TreasureHunt.withCompass(15), "", 0.97717);
    static final Task<?, ?> SMALL_HUNT_ANY_ANGLE = hunt(TreasureHunt.withAnyAngle(5), ", any angle", Double.NaN);
    static final Task<?, ?> LARGE_HUNT_ANY_ANGLE = hunt(TreasureHunt.withAnyAngle(15), ", any angle", Double.NaN);
    static final Task<?, ?> STEADY_TRAP = trap(new Trap(0.01));
    static final Task<?, ?> NOISY_TRAP = trap(new Trap(0.1));
    static final Task<?, ?> PENDULUM = new Task<>(
            "Pendulum, horizon 20",
            Pendulum.THREE_TORQUES,
            Pendulum::randomStart,
            Double.NaN,
            builder -> builder.horizon(20));

    /** What a contender earned, and the mean cost of one step in simulations and in processor time. */
    record Result(List<Double> returns, double simulations, double milliseconds) {
        Estimate meanReturn() {
            return Estimate.of(returns.stream().mapToDouble(x -> x).toArray());
        }
    }

    Result play(Contender contender, Reuse knowledge, Budget budget, int episodes, long seed) {
        String label = contender.toString();
        Comparison comparison = Episodes.withRandomStarts(mdp, starts)
                .count(episodes)
                .seed(seed)
                .ticker(CpuTime::threadNanos)
                .planner(
                        label,
                        budget,
                        knowledge.afterFirstStep(budget),
                        plannerSeed -> contender.build(
                                mdp,
                                settings.andThen(builder -> builder.seed(plannerSeed)
                                        .reuse(knowledge.reuse())
                                        .ticker(CpuTime::threadNanos))))
                .play();
        return new Result(
                Arrays.stream(comparison.returns(label)).boxed().toList(),
                comparison.simulationsPerStep(label),
                comparison.timePerStep(label).toNanos() / 1e6);
    }

    private static Task<?, ?> trap(Trap trap) {
        return new Task<>("Trap, noise " + trap.noise(), trap, rng -> Trap.START, trap.optimum(), builder -> {});
    }

    private static Task<?, ?> hunt(TreasureHunt hunt, String variant, double optimum) {
        return new Task<>(
                "Treasure Hunt, size " + hunt.size() + variant,
                hunt,
                rng -> TreasureHunt.START,
                optimum,
                builder -> {});
    }
}
