package dev.mcts.core.internal.hidden;

import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * What states would be worth if they were seen. As a {@link Rollout} it values a leaf, and may learn from that. One thread
 * owns each instance.
 */
interface StateWorth<S> extends Rollout<S> {
    /** Returns whether {@link #baseline} is cheap and steady enough to be asked at every step. */
    boolean hasBaselines();

    /** Returns the worth of a live state. */
    double baseline(S state, int stepsLeft, UniformRandomProvider rng);

    /** Prepares for a search whose states take so many bytes each. */
    default void begin(int stateBytes) {}

    default void forget() {}

    default int nodes() {
        return 0;
    }

    /** Returns the worth that the user's hooks give. An evaluator alone is steady, and a rollout is not. */
    static <S> StateWorth<S> of(Rollout<S> rollout, boolean isSteady) {
        Returns scratch = new Returns(1);
        return new StateWorth<>() {
            @Override
            public void run(S leaf, int stepsLeft, UniformRandomProvider rng, Returns returns) {
                rollout.run(leaf, stepsLeft, rng, returns);
            }

            @Override
            public boolean hasBaselines() {
                return isSteady;
            }

            @Override
            public double baseline(S state, int stepsLeft, UniformRandomProvider rng) {
                rollout.run(state, stepsLeft, rng, scratch);
                return scratch.get(0);
            }
        };
    }
}
