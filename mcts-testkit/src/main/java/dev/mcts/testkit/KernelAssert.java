package dev.mcts.testkit;

import dev.mcts.api.Box;
import dev.mcts.api.Kernel;
import dev.mcts.testkit.internal.KernelLaws;
import org.assertj.core.api.AbstractAssert;

/**
 * The laws of a {@link Kernel}: its weights are in [0, 1], are 1 at no offset, do not rise with distance, and depend on
 * nothing but the offsets, which it leaves unchanged.
 */
public final class KernelAssert extends AbstractAssert<KernelAssert, Kernel> {
    KernelAssert(Kernel kernel) {
        super(kernel, KernelAssert.class);
    }

    /**
     * Checks the laws on offsets between points of a box, usually the bounds of the problem.
     *
     * @throws AssertionError if a law is broken or the kernel throws
     */
    public KernelAssert obeysContractIn(Box bounds) {
        isNotNull();
        Failures.describe(info, () -> KernelLaws.check(actual, bounds));
        return this;
    }
}
