package dev.mcts.testkit;

import dev.mcts.api.Pomdp;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tuple;

/**
 * Has jqwik check the laws of a {@link Pomdp}, which {@link PomdpAssert} lists.
 *
 * <pre>{@code
 * class MyPomdpTest implements PomdpContract<State, Move, Reading> {
 *     public Pomdp<State, Move, Reading> pomdp() { return new MyPopomdp(); }
 *     public Arbitrary<State> initialStates() { return Arbitraries.just(State.START); }
 * }
 * }</pre>
 *
 * @param <S> the state
 * @param <A> the action
 * @param <O> the observation
 */
public interface PomdpContract<S, A, O> {
    /** Returns the problem to check. */
    Pomdp<S, A, O> pomdp();

    /** Returns the states that walks start from. If nearly all are terminal, jqwik fails the test as exhausted. */
    Arbitrary<S> initialStates();

    /** Override this to add laws or change settings, as in {@code laws.expectingEndWithin(20)}. */
    default void configure(PomdpAssert<S> laws) {}

    /** Supplies jqwik with starts, each with a seed for its walks. */
    @Provide
    default Arbitrary<Tuple.Tuple2<S, Long>> seededStarts() {
        return Contracts.seeded(initialStates());
    }

    /** Checks the laws from one start. The walks shorten their own failures, so jqwik does not. */
    @Property(tries = 10, seed = "1", shrinking = ShrinkingMode.OFF)
    default void obeysContract(@ForAll("seededStarts") Tuple.Tuple2<S, Long> startAndSeed) {
        Contracts.check(MctsAssertions.assertThatPomdp(pomdp()), this::configure, startAndSeed);
    }
}
