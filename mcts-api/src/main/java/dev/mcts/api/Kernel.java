package dev.mcts.api;

/**
 * How much experience at one point says about another. {@link Kernels} has the usual ones, and a lambda will do:
 *
 * <pre>{@code
 * Kernel alongX = offsets -> 1 / (1 + offsets[0] * offsets[0]);
 * }</pre>
 */
@FunctionalInterface
public interface Kernel {
    /**
     * Returns a weight in [0, 1] that is 1 at no offset and does not rise with distance. It depends on nothing but
     * its argument, so planners may remember it.
     *
     * @param offsets the other point minus this one, axis by axis, in the units of the coordinates; the array belongs
     *     to the planner, so do not keep or change it
     */
    double weight(double[] offsets);
}
