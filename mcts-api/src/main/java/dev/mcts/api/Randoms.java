package dev.mcts.api;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** Draws that {@link UniformRandomProvider} lacks. They keep no state and give the same result on every JVM. */
public final class Randoms {
    private Randoms() {}

    /**
     * Draws from a normal distribution.
     *
     * @throws IllegalArgumentException if {@code deviation} is negative or NaN
     */
    public static double normal(UniformRandomProvider rng, double mean, double deviation) {
        if (!(deviation >= 0)) {
            throw new IllegalArgumentException("deviation must be at least 0, but was " + deviation);
        }
        // Marsaglia's polar method. Its second value is dropped, because keeping it would be hidden state.
        while (true) {
            double x = 2 * rng.nextDouble() - 1;
            double y = 2 * rng.nextDouble() - 1;
            double squared = x * x + y * y;
            if (squared > 0 && squared < 1) {
                return mean + deviation * x * Math.sqrt(-2 * StrictMath.log(squared) / squared);
            }
        }
    }

    /** Returns a new list of the elements in a uniformly random order. */
    public static <T> List<T> shuffled(UniformRandomProvider rng, Collection<? extends T> elements) {
        List<T> list = new ArrayList<>(elements);
        for (int last = list.size() - 1; last > 0; last--) {
            Collections.swap(list, last, rng.nextInt(last + 1));
        }
        return list;
    }
}
