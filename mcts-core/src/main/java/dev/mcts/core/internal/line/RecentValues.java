package dev.mcts.core.internal.line;

/** The values of the latest lines of one kind, against which a new one is judged. */
final class RecentValues {
    private static final int LENGTH = 64;

    private final double[] values = new double[LENGTH];
    private long count;
    private double mean;

    /** Adds a value, and returns the share of the others that are higher. */
    double add(double value) {
        int higher = 0;
        for (int index = 0; index < Math.min(count, LENGTH); index++) {
            higher += values[index] > value ? 1 : 0;
        }
        values[(int) (count++ % LENGTH)] = value;
        double weight = (double) Math.min(count, LENGTH);
        mean += value / weight - mean / weight;
        return (double) higher / LENGTH;
    }

    double mean() {
        return mean;
    }

    void clear() {
        count = 0;
        mean = 0;
    }
}
