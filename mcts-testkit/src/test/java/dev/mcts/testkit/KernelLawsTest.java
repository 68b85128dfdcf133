package dev.mcts.testkit;

import static dev.mcts.testkit.Breaches.assertBreaks;
import static dev.mcts.testkit.MctsAssertions.assertThatKernel;

import dev.mcts.api.Box;
import dev.mcts.api.Kernel;
import dev.mcts.api.Kernels;
import dev.mcts.testkit.internal.Law;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class KernelLawsTest {
    private static final Box FIELD = Box.of(new double[] {0, -50}, new double[] {10, 50});

    @Test
    void theLibrarysKernelsPass() {
        check(Kernels.gaussian(0.01));
        check(Kernels.epanechnikov(1, 20));
        check(Kernels.uniform(3));
    }

    @Test
    void aDensity() {
        assertBreaks(
                Law.KERNEL_PEAK,
                () -> check(offsets -> 0.4 * Math.exp(-offsets[0] * offsets[0])),
                "weight([0.0, 0.0]) gave 0.4");
    }

    @Test
    void aParabolaThatGoesBelowZero() {
        assertBreaks(Law.KERNEL_RANGE, () -> check(offsets -> 1 - offsets[1] * offsets[1]), "gave -0.");
    }

    @Test
    void aSignedOffset() {
        assertBreaks(
                Law.KERNEL_FALLS, () -> check(offsets -> Math.exp(-offsets[1])), "weight([0.0, -", "but the nearer");
    }

    @Test
    void aRipple() {
        assertBreaks(Law.KERNEL_FALLS, () -> check(offsets -> Math.abs(Math.cos(offsets[0]))), "but the nearer");
    }

    @Test
    void scalingInPlace() {
        assertBreaks(
                Law.KERNEL_PURE,
                () -> check(offsets -> {
                    offsets[0] /= 2;
                    return 1;
                }),
                "changed its argument");
    }

    @Test
    void aRunningSum() {
        AtomicInteger calls = new AtomicInteger();
        assertBreaks(Law.KERNEL_PURE, () -> check(offsets -> 1.0 / calls.incrementAndGet()), "gave 1.0 and then 0.5");
    }

    @Test
    void tooManyBandwidths() {
        assertBreaks(Law.NO_EXCEPTIONS, () -> check(Kernels.gaussian(1, 2, 3)), "3 bandwidths for 2 axes");
    }

    private static void check(Kernel kernel) {
        assertThatKernel(kernel).obeysContractIn(FIELD);
    }
}
