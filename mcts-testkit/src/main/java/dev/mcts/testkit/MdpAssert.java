package dev.mcts.testkit;

import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Mdp;
import dev.mcts.testkit.internal.CheckedMdp;

/**
 * The laws of an {@link Mdp}: those of {@link ProblemAssert}, and that the discount is in [0, 1]. In a
 * {@link ContinuousMdp} the coordinates of a live state must also be finite and have the length of its bounds.
 *
 * @param <S> the state
 */
public final class MdpAssert<S> extends ProblemAssert<MdpAssert<S>, S> {
    <A> MdpAssert(Mdp<S, A> mdp) {
        super(mdp, MdpAssert.class, options -> new CheckedMdp<>(mdp, options));
    }

    /**
     * Adds the law that the coordinates of every live state are inside the bounds.
     *
     * @throws IllegalStateException if the problem is not a {@link ContinuousMdp}
     */
    public MdpAssert<S> expectingCoordinatesInsideBounds() {
        if (!(actual instanceof ContinuousMdp)) {
            throw new IllegalStateException("only a ContinuousMdp has coordinates, but the problem is " + actual);
        }
        options.insideBounds = true;
        return this;
    }
}
