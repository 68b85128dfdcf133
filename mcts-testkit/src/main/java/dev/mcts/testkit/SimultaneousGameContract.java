package dev.mcts.testkit;

import dev.mcts.api.SimultaneousGame;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tuple;

/**
 * Has jqwik check the laws of a {@link SimultaneousGame}, which {@link GameAssert} lists.
 *
 * <pre>{@code
 * class MySimultaneousGameTest implements SimultaneousGameContract<State, Move> {
 *     public SimultaneousGame<State, Move> game() { return new MySimultaneousGame(); }
 *     public Arbitrary<State> initialStates() { return Arbitraries.just(State.START); }
 * }
 * }</pre>
 *
 * @param <S> the state
 * @param <A> the action
 */
public interface SimultaneousGameContract<S, A> {
    /** Returns the problem to check. */
    SimultaneousGame<S, A> game();

    /** Returns the states that walks start from. If nearly all are terminal, jqwik fails the test as exhausted. */
    Arbitrary<S> initialStates();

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
