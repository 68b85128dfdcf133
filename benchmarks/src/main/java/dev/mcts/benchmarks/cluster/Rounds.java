package dev.mcts.benchmarks.cluster;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;

/** Measures rivals in turn, so that a change in the machine's load falls on them all. */
final class Rounds {
    private Rounds() {}

    static double[] medians(int rounds, List<LongSupplier> rivals) {
        long[][] counts = new long[rivals.size()][rounds];
        for (int round = 0; round < rounds; round++) {
            for (int rival = 0; rival < rivals.size(); rival++) {
                counts[rival][round] = rivals.get(rival).getAsLong();
            }
        }
        return Arrays.stream(counts)
                .mapToDouble(each -> (double) Arrays.stream(each).sorted().toArray()[rounds / 2])
                .toArray();
    }
}
