package dev.mcts.core;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** Sequential halving: finds the best of several candidates, and spends few rounds on the poor ones. */
final class Halving {
    interface Trial<T> {
        WinRate play(T candidate, int rounds, long seed);
    }

    private Halving() {}

    /** Takes the rounds that each of the last two candidates plays. */
    static <T> T best(List<T> candidates, int rounds, UniformRandomProvider seeds, Trial<T> trial) {
        double[] points = new double[candidates.size()];
        List<Integer> left = new ArrayList<>();
        for (int index = 0; index < points.length; index++) {
            left.add(index);
        }
        while (left.size() > 1) {
            int share = Math.max(1, 2 * rounds / left.size());
            long seed = seeds.nextLong();
            for (int index : left) {
                points[index] +=
                        share * trial.play(candidates.get(index), share, seed).rate();
            }
            left.sort(Comparator.comparingDouble(index -> -points[index]));
            left.subList((left.size() + 1) / 2, left.size()).clear();
        }
        return candidates.get(left.get(0));
    }
}
