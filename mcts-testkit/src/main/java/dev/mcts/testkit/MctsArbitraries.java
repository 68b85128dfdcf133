package dev.mcts.testkit;

import dev.mcts.api.Game;
import dev.mcts.api.Mdp;
import dev.mcts.api.StochasticGame;
import dev.mcts.testkit.internal.ChancelessGame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** Sources of states and of solved problems, for your own jqwik properties. */
public final class MctsArbitraries {
    private static final int MAX_MDP_STATES = 8;
    private static final int MAX_GAME_STATES = 20;

    private MctsArbitraries() {}

    /** Returns MDPs of 1 to 8 live states with exact values. They shrink towards fewer states. */
    public static Arbitrary<SolvedMdp> solvedMdps() {
        return Combinators.combine(sizes(MAX_MDP_STATES), seeds()).as(SolvedMdp::random);
    }

    /** Returns games of 1 to 20 live states with exact values. They shrink towards fewer states. */
    public static Arbitrary<SolvedGame> solvedGames() {
        return Combinators.combine(sizes(MAX_GAME_STATES), seeds()).as(SolvedGame::random);
    }

    /**
     * Returns the live states that up to {@code maxSteps} random actions reach. They shrink towards the start.
     *
     * @throws IllegalArgumentException if the start is terminal or {@code maxSteps} is negative
     */
    public static <S, A> Arbitrary<S> reachableStates(Mdp<S, A> mdp, S start, int maxSteps) {
        return reachable(
                start,
                maxSteps,
                mdp::isTerminal,
                (state, rng) ->
                        mdp.step(state, mdp.actions(state).sample(rng), rng).state());
    }

    /**
     * Returns the live states that up to {@code maxSteps} random actions reach. They shrink towards the start.
     *
     * @throws IllegalArgumentException if the start is terminal or {@code maxSteps} is negative
     */
    public static <S, A> Arbitrary<S> reachableStates(Game<S, A> game, S start, int maxSteps) {
        return reachableStates(new ChancelessGame<>(game), start, maxSteps);
    }

    /**
     * Returns the live states that up to {@code maxSteps} random actions reach. They shrink towards the start.
     *
     * @throws IllegalArgumentException if the start is terminal or {@code maxSteps} is negative
     */
    public static <S, A> Arbitrary<S> reachableStates(StochasticGame<S, A> game, S start, int maxSteps) {
        return reachable(
                start,
                maxSteps,
                game::isTerminal,
                (state, rng) -> game.next(state, game.actions(state).sample(rng), rng));
    }

    private static <S> Arbitrary<S> reachable(
            S start, int maxSteps, Predicate<S> isTerminal, BiFunction<S, UniformRandomProvider, S> randomStep) {
        SettingChecks.atLeast(0, "maxSteps", maxSteps);
        if (isTerminal.test(start)) {
            throw SettingChecks.terminalStart(start);
        }
        Arbitrary<Integer> lengths =
                Arbitraries.integers().between(0, maxSteps).withDistribution(RandomDistribution.uniform());
        return Combinators.combine(lengths, seeds()).as((length, seed) -> {
            UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(seed);
            List<S> walk = new ArrayList<>(List.of(start));
            while (walk.size() <= length) {
                S next = randomStep.apply(walk.get(walk.size() - 1), rng);
                if (isTerminal.test(next)) {
                    // Wrapping round keeps a generous limit from yielding only the last states of episodes.
                    return walk.get(length % walk.size());
                }
                walk.add(next);
            }
            return walk.get(length);
        });
    }

    private static Arbitrary<Integer> sizes(int max) {
        return Arbitraries.integers().between(1, max).withDistribution(RandomDistribution.uniform());
    }

    private static Arbitrary<Long> seeds() {
        return Arbitraries.randomValue(random -> random.nextLong());
    }
}
