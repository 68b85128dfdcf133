package dev.mcts.core.internal.run;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** Names the generator of a planner in one place. */
public final class Generators {
    private Generators() {}

    public static UniformRandomProvider of(long seed) {
        return RandomSource.XO_RO_SHI_RO_128_PP.create(seed);
    }
}
