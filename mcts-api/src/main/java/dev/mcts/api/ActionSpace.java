package dev.mcts.api;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The legal actions of a state. Immutable, so a space that never changes is best kept in a constant.
 *
 * <p>A planner considers every action of a finite space. Any other space is <em>widened</em>: the planner starts with
 * its {@linkplain #listed() listed} actions and draws more as the search goes on.
 *
 * @param <A> the action, an immutable value with {@code equals} and {@code hashCode}
 */
public abstract sealed class ActionSpace<A> permits FiniteSpace, SampledSpace {
    ActionSpace() {}

    /** Returns the finite space of these actions, which must be distinct. The list is copied. */
    public static <A> ActionSpace<A> of(List<? extends A> actions) {
        return FiniteSpace.copyOf(actions);
    }

    /**
     * Returns the finite space of the integers from {@code first} to {@code last}, both included.
     *
     * @throws IllegalArgumentException if {@code first > last}, or there are more than 2^31 - 1 of them
     */
    public static ActionSpace<Integer> range(int first, int last) {
        return FiniteSpace.integers(first, last);
    }

    /**
     * Returns a closed interval. Its ends are listed, since they are often best and no uniform draw hits them. If they
     * are equal, the space is finite.
     *
     * @throws IllegalArgumentException if an end or the width is not finite, or {@code low > high}
     */
    public static ActionSpace<Double> interval(double low, double high) {
        if (!Double.isFinite(high - low) || low > high) {
            throw new IllegalArgumentException(
                    "interval must be finite with low <= high, but was [" + low + ", " + high + "]");
        }
        // Adding 0 turns -0.0 into 0.0, which Double.equals would tell apart.
        return low == high
                ? of(List.of(low + 0.0))
                : new SampledSpace<>(
                        List.of(low + 0.0, high + 0.0),
                        rng -> between(low, high, rng),
                        action -> low <= action && action <= high);
    }

    /** Returns the points of a box, each a list with one number for each axis. */
    public static ActionSpace<List<Double>> box(Box box) {
        int axes = box.dimensions();
        return sampled(
                rng -> {
                    Double[] point = new Double[axes];
                    Arrays.setAll(point, axis -> between(box.low(axis), box.high(axis), rng));
                    return List.of(point);
                },
                point -> point.size() == axes && isInside(point, box));
    }

    /**
     * Returns the space that {@code sampler} draws from. Planners that share actions between states cannot use it:
     * give them {@link #sampled(Function, Predicate)}.
     */
    public static <A> ActionSpace<A> sampled(Function<UniformRandomProvider, ? extends A> sampler) {
        return new SampledSpace<>(List.of(), requireNonNull(sampler, "sampler"), null);
    }

    /** Returns the space that {@code sampler} draws from, with a test for actions that were drawn in other states. */
    public static <A> ActionSpace<A> sampled(
            Function<UniformRandomProvider, ? extends A> sampler, Predicate<? super A> isLegal) {
        return new SampledSpace<>(List.of(), requireNonNull(sampler, "sampler"), requireNonNull(isLegal, "isLegal"));
    }

    /**
     * Returns this space with further listed actions, such as "do nothing". They become legal if they were not, and
     * widening offers them before any draw.
     */
    @SafeVarargs
    public final ActionSpace<A> including(A... actions) {
        Set<A> all = new LinkedHashSet<>(listed());
        for (A action : actions) {
            all.add(requireNonNull(action, "action"));
        }
        return withListed(List.copyOf(all));
    }

    /** Returns whether {@link #listed()} is the whole space. */
    public abstract boolean isFinite();

    /** Returns all the actions of a finite space, or those that any other offers before its first draw. */
    public abstract List<A> listed();

    /**
     * Draws an action: uniformly from a finite space, an interval or a box, and otherwise by the sampler.
     *
     * @throws IllegalArgumentException if the space is empty
     */
    public abstract A sample(UniformRandomProvider rng);

    /** Returns whether {@link #contains} works, as it does for all but a sampled space that was given no test. */
    public abstract boolean canTestLegality();

    /**
     * Returns whether an action is legal.
     *
     * @throws UnsupportedOperationException if this is a sampled space that was given no test
     */
    public abstract boolean contains(A action);

    abstract ActionSpace<A> withListed(List<A> actions);

    private static double between(double low, double high, UniformRandomProvider rng) {
        return Math.min(high, low + (high - low) * rng.nextDouble());
    }

    private static boolean isInside(List<Double> point, Box box) {
        for (int axis = 0; axis < point.size(); axis++) {
            if (!(box.low(axis) <= point.get(axis) && point.get(axis) <= box.high(axis))) {
                return false;
            }
        }
        return true;
    }
}
