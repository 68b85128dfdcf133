package dev.mcts.testkit;

import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/** What the contracts of all kinds of problem share. */
final class Contracts {
    private static final int STEPS_PER_START = 500;

    private Contracts() {}

    static <S> Arbitrary<Tuple.Tuple2<S, Long>> seeded(Arbitrary<S> starts) {
        Arbitrary<Long> seeds = Arbitraries.randomValue(random -> (long) random.nextInt(1_000_000));
        return Combinators.combine(starts, seeds).as(Tuple::of);
    }

    static <S, L extends ProblemAssert<L, S>> void check(
            L laws, Consumer<L> configuration, Tuple.Tuple2<S, Long> startAndSeed) {
        configuration.accept(laws.withSeed(startAndSeed.get2()).withSteps(STEPS_PER_START));
        Assume.that(laws.checkFrom(startAndSeed.get1()));
    }
}
