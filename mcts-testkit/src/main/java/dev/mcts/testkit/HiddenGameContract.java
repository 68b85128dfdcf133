package dev.mcts.testkit;

import dev.mcts.api.HiddenGame;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tuple;
import org.apache.commons.rng.simple.RandomSource;

/**
 * Has jqwik check the laws of a {@link HiddenGame}, which {@link GameAssert} lists.
 *
 * <pre>{@code
 * class MyHiddenGameTest implements HiddenGameContract<State, View, Move> {
 *     public HiddenGame<State, View, Move> game() { return new MyHiddenGame(); }
 * }
 * }</pre>
 *
 * @param <S> the state
 * @param <V> the view
 * @param <A> the action
 */
public interface HiddenGameContract<S, V, A> {
    /** Returns the problem to check. */
    HiddenGame<S, V, A> game();

    /** Returns the states that walks start from. By default they are the game's own deals. */
    default Arbitrary<S> initialStates() {
        return Arbitraries.randomValue(random -> game().start(RandomSource.SPLIT_MIX_64.create(random.nextLong())));
    }

    /** Override this to add laws or change settings, as in {@code laws.expectingZeroSum()}. */
    default void configure(GameAssert<S> laws) {}

    /** Supplies jqwik with starts, each with a seed for its walks. */
    @Provide
    default Arbitrary<Tuple.Tuple2<S, Long>> seededStarts() {
        return Contracts.seeded(initialStates());
    }

    /** Checks the laws from one start. The walks shorten their own failures, so jqwik does not. */
    @Property(tries = 10, seed = "1", shrinking = ShrinkingMode.OFF)
    default void obeysContract(@ForAll("seededStarts") Tuple.Tuple2<S, Long> startAndSeed) {
        Contracts.check(MctsAssertions.assertThatGame(game()), this::configure, startAndSeed);
    }
}
