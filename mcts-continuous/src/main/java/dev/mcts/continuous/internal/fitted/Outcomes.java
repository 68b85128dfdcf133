package dev.mcts.continuous.internal.fitted;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one action did from one stored state, on each draw of chance, and so what it is worth. */
final class Outcomes<S> {
    /** A draw and its mirror. */
    static final int FIRST_DRAWS = 2;

    /** What making a fit costs, in readings of one. */
    private static final int WORK_OF_A_FIT = 25;

    private static final int POINT = 1;

    final ActionCode code;
    /** Whether the step read no chance, so that one draw tells all. */
    boolean isCertain;

    double value;
    /** How many simulations began with this action. Only the root counts them. */
    long simulations;

    private final int axes;
    private final int width;
    /** The layer that each draw reached, or null where the episode ended. */
    private @Nullable Layer<S>[] layers;
    /** For each draw, the bits of its reward and of the point reached, and then the {@link Terms} of the fit there. */
    private long[] words;

    private int draws;
    private boolean canContinue;
    private boolean canEnd;

    @SuppressWarnings("unchecked") // The array is empty, and stays private.
    Outcomes(ActionCode code, int axes) {
        this.code = code;
        this.axes = axes;
        width = width(axes);
        layers = (Layer<S>[]) new Layer<?>[FIRST_DRAWS];
        words = new long[FIRST_DRAWS * width];
    }

    static int bytesPerDraw(int axes) {
        return Long.BYTES * width(axes) + Integer.BYTES;
    }

    int draws() {
        return draws;
    }

    boolean canContinue() {
        return canContinue;
    }

    boolean canEnd() {
        return canEnd;
    }

    /** Adds a draw. The point is read only if there is a layer. */
    void add(double reward, @Nullable Layer<S> layer, double[] point) {
        if (draws == layers.length) {
            layers = Arrays.copyOf(layers, 2 * draws);
            words = Arrays.copyOf(words, 2 * words.length);
        }
        int at = draws * width;
        words[at] = Double.doubleToRawLongBits(reward);
        for (int axis = 0; axis < axes && layer != null; axis++) {
            words[at + POINT + axis] = Double.doubleToRawLongBits(point[axis]);
        }
        canContinue |= layer != null;
        canEnd |= layer == null;
        layers[draws++] = layer;
    }

    double reward(int draw) {
        return Double.longBitsToDouble(words[draw * width]);
    }

    double meanReward() {
        return IntStream.range(0, draws).mapToDouble(this::reward).sum() / draws;
    }

    @Nullable
    Layer<S> layer(int draw) {
        return layers[draw];
    }

    /** Writes the point that a draw reached. */
    void copyPoint(int draw, double[] point) {
        for (int axis = 0; axis < axes; axis++) {
            point[axis] = Double.longBitsToDouble(words[draw * width + POINT + axis]);
        }
    }

    /** Returns the squared distance from the first draw's point to the farthest state of its latest fit. */
    double sparseness(double[] scratch) {
        Layer<S> layer = layers[0];
        if (layer == null) {
            return 0;
        }
        copyPoint(0, scratch);
        return words[POINT + axes] == 0
                ? Double.POSITIVE_INFINITY
                : layer.cells.squaredDistance(Terms.id(words[width - 1]), scratch);
    }

    /** Has the next backup make every fit anew. */
    void forgetFits() {
        for (int draw = 0; draw < draws; draw++) {
            words[draw * width + POINT + axes] = 0;
        }
    }

    /** Returns the mean of reward and later value over at most so many draws, renewing fits that are out of date. */
    double meanReturn(int mostDraws, ValueMemory<S> memory) {
        int count = Math.min(mostDraws, draws);
        int terms = width - POINT - axes;
        double rewards = 0;
        double later = 0;
        for (int draw = 0; draw < count; draw++) {
            rewards += reward(draw);
            Layer<S> layer = layers[draw];
            if (layer != null && layer.size() > 0) {
                int fit = draw * width + POINT + axes;
                if (layer.hasOutgrown(Terms.layerSize(words[fit]), Terms.id(words[fit]))) {
                    copyPoint(draw, memory.fit.point);
                    memory.fit.at(layer, memory.fit.point, words, fit);
                    memory.credit -= WORK_OF_A_FIT;
                }
                later += memory.hasCycle()
                        ? Terms.interpolate(layer.values, words, fit, terms)
                        : Terms.extrapolate(layer.values, words, fit, terms, memory.rewards.best() * layer.stepsLeft);
            }
        }
        memory.credit -= count;
        return (rewards + memory.backupDiscount() * later) / count;
    }

    private static int width(int axes) {
        return POINT + axes + LocalFit.capacity(axes);
    }
}
