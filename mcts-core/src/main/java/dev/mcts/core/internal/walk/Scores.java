package dev.mcts.core.internal.walk;

import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.spi.Edges;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** One thread's scratch copy of a node's edges: filled from the tree, edited by the parts and read by the rule. */
public final class Scores implements Edges {
    private final boolean hasPriors;
    private int[] slots = {};
    private double[] visits = {};
    private double[] values = {};
    private double[] priors = {};
    private double[] variances = {};
    private int size;
    private int runs;
    private int node;
    private int depth;
    private Range range = Range.EMPTY;
    private double totalVisits;
    private double totalWeight;
    private double stateValue;

    Scores(boolean hasPriors) {
        this.hasPriors = hasPriors;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public double visits(int edge) {
        return visits[edge];
    }

    @Override
    public double totalVisits() {
        return totalVisits;
    }

    @Override
    public double value(int edge) {
        return values[edge];
    }

    @Override
    public double variance(int edge) {
        return variances[edge];
    }

    @Override
    public double prior(int edge) {
        return hasPriors ? priors[edge] : 1.0 / size;
    }

    @Override
    public double stateValue() {
        return stateValue;
    }

    @Override
    public double span() {
        return range.high() > range.low() ? range.high() - range.low() : 0;
    }

    public int slot(int edge) {
        return slots[edge];
    }

    public int node() {
        return node;
    }

    public int depth() {
        return depth;
    }

    public Range range() {
        return range;
    }

    public void setRange(Range range) {
        this.range = range;
    }

    public void setValue(int edge, double value) {
        values[edge] = value;
    }

    /** Mixes further visits of a scaled value into an edge. */
    public void addVisits(int edge, double count, double value) {
        mix(edge, count, value);
        totalVisits += count;
    }

    /** Does the same for the edges from one index up to another, whose counts and values start at an offset. */
    public void addVisits(int from, int to, float[] counts, float[] means, int offset) {
        double total = totalVisits;
        for (int edge = from; edge < to; edge++) {
            double count = counts[offset + edge - from];
            if (count > 0) {
                mix(edge, count, means[offset + edge - from]);
                total += count;
            }
        }
        totalVisits = total;
    }

    private void mix(int edge, double count, double value) {
        double own = visits[edge];
        visits[edge] = own + count;
        values[edge] = own == 0 ? value : values[edge] + (value - values[edge]) * (count / (own + count));
    }

    public void setPrior(int edge, double weight) {
        priors[edge] = weight;
    }

    /** Gives the edges from one index up to another their weights, on any scale, which start at an offset. */
    public void weigh(int from, int to, float[] weights, int offset) {
        double total = totalWeight;
        for (int edge = from; edge < to; edge++) {
            priors[edge] = weights[offset + edge - from];
            total += priors[edge];
        }
        totalWeight = total;
    }

    public void setVariance(int edge, double variance) {
        variances[edge] = variance;
    }

    public void setStateValue(double value) {
        stateValue = value;
    }

    /** Hides the edges that fail a test, which is asked about each index in turn. At least one must pass. */
    public void retain(IntPredicate isKept) {
        int kept = 0;
        for (int edge = 0; edge < size; edge++) {
            if (isKept.test(edge)) {
                move(edge, kept++);
            }
        }
        size = kept;
    }

    /** Takes each tried edge's value to be the mean of its sum in the tree, on this range. */
    public void scaleMeans(Range range) {
        this.range = range;
        for (int edge = 0; edge < size; edge++) {
            values[edge] = visits[edge] == 0 ? Double.NaN : range.scaled(values[edge] / visits[edge]);
        }
    }

    /** Shows only the edges from one index up to another, overwriting those before them. */
    void moveToFront(int from, int to) {
        for (int edge = from; edge < to; edge++) {
            move(edge, edge - from);
        }
        size = to - from;
    }

    private void move(int from, int to) {
        slots[to] = slots[from];
        visits[to] = visits[from];
        values[to] = values[from];
        priors[to] = priors[from];
        variances[to] = variances[from];
    }

    void start(int node, int depth) {
        this.node = node;
        this.depth = depth;
        size = 0;
        runs = 0;
        totalVisits = 0;
        totalWeight = 0;
        stateValue = Double.NaN;
    }

    /** Adds adjacent edges. It leaves their sums in place of their values, for the backup rule to replace. */
    void addEdges(Tree<?, ?> tree, int first, int count) {
        if (size + count > slots.length) {
            grow(2 * (size + count));
        }
        long[] words = tree.words(first);
        int firstWord = 2 * Tree.offset(first);
        long total = 0;
        // Plain reads, which the compiler can unroll. A number that another thread is writing only sways one choice.
        for (int index = 0; index < count; index++) {
            int seen = (int) words[firstWord + 2 * index + 1];
            double sum = Double.longBitsToDouble(words[firstWord + 2 * index]);
            slots[size + index] = first + index;
            visits[size + index] = seen;
            values[size + index] = sum;
            total += seen;
        }
        size += count;
        runs++;
        totalVisits += (double) total;
    }

    /** Counts the visits of the edges that were left out. */
    void setTotalVisits(int total) {
        totalVisits = total;
    }

    /** Returns where the adjacent slots that begin at an edge end. */
    int endOfRun(int from) {
        if (runs == 1) {
            return size;
        }
        int to = from + 1;
        while (to < size && slots[to] == slots[to - 1] + 1) {
            to++;
        }
        return to;
    }

    /** Makes the priors add up to 1. */
    void finish() {
        if (hasPriors && totalWeight == 0) {
            Arrays.fill(priors, 0, size, 1.0 / size);
        } else if (hasPriors) {
            double share = 1 / totalWeight;
            for (int edge = 0; edge < size; edge++) {
                priors[edge] *= share;
            }
        }
    }

    private void grow(int length) {
        visits = Arrays.copyOf(visits, length);
        values = Arrays.copyOf(values, length);
        priors = Arrays.copyOf(priors, length);
        variances = Arrays.copyOf(variances, length);
        slots = Arrays.copyOf(slots, length);
    }
}
