package dev.mcts.core.internal.hidden;

import static java.util.stream.Collectors.toUnmodifiableList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** The states that may lie behind one observation in the tree, weighted by its likelihood. Threads share it. */
final class Particles<S> {
    private static final int MOST = 1_024;

    private final List<S> states = new ArrayList<>();
    private double[] cumulative = new double[2];
    /** Weights are stored relative to the highest so far, so that their sum cannot overflow. */
    private double unit;

    /** Takes a positive weight. */
    synchronized void add(S state, double weight, UniformRandomProvider rng) {
        if (states.size() == MOST) {
            thin(rng);
        } else if (states.size() == cumulative.length) {
            cumulative = Arrays.copyOf(cumulative, 2 * states.size());
        }
        if (weight > unit) {
            for (int index = 0; index < states.size(); index++) {
                cumulative[index] *= unit / weight;
            }
            unit = weight;
        }
        cumulative[states.size()] = total() + weight / unit;
        states.add(state);
    }

    synchronized @Nullable S sample(UniformRandomProvider rng) {
        return states.isEmpty() ? null : at(rng.nextDouble());
    }

    /** Resamples systematically to half the number, keeping the total weight. */
    private void thin(UniformRandomProvider rng) {
        int count = MOST / 2;
        double total = total();
        double offset = rng.nextDouble();
        List<S> kept = IntStream.range(0, count)
                .mapToObj(point -> at((point + offset) / count))
                .collect(toUnmodifiableList());
        states.clear();
        states.addAll(kept);
        for (int index = 0; index < count; index++) {
            cumulative[index] = total * (index + 1) / count;
        }
    }

    private S at(double share) {
        int found = Arrays.binarySearch(cumulative, 0, states.size(), share * total());
        return states.get(Math.min(found < 0 ? -found - 1 : found, states.size() - 1));
    }

    private double total() {
        return states.isEmpty() ? 0 : cumulative[states.size() - 1];
    }
}
