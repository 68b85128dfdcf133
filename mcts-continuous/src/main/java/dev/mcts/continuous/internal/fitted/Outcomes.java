package dev.mcts.continuous.internal.fitted;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one action did from one stored state, on each draw of chance, and so what it is worth. */
final class Outcomes<S> {
    /** A draw and its mirror. */
    static final int FIRST_DRAWS = 2;

    /** What making a fit costs, in readings of one. */
    private static final int WORK_OF_A_FIT = 25;

    // For each draw, `numbers` holds the reward, the point reached, and the weights of the fit there.
    private static final int POINT = 1;

    // For each draw, `links` holds the size of the layer when the fit was made, a count, and that many states.
    private static final int FITTED_AT = 0;
    private static final int COUNT = 1;
    private static final int IDS = 2;

    final ActionCode code;

    /** Whether the step read no chance, so that one draw tells all. */
    boolean isCertain;

    double value;

    /** How many simulations began with this action. Only the root counts them. */
    long simulations;

    /** The layer that each draw reached, or null where the episode ended. */
    private final List<@Nullable Layer<S>> layers;

    private final int axes;
    private final int neighbours;
    private double[] numbers;
    private int[] links;
    private boolean canContinue;

    Outcomes(ActionCode code, int axes) {
        this.code = code;
        this.axes = axes;
        neighbours = LocalFit.capacity(axes);
        layers = new ArrayList<>(FIRST_DRAWS);
        numbers = new double[FIRST_DRAWS * (POINT + axes + neighbours)];
        links = new int[FIRST_DRAWS * (IDS + neighbours)];
    }

    static int bytesPerDraw(int axes) {
        int neighbours = LocalFit.capacity(axes);
        return Double.BYTES * (POINT + axes + neighbours) + Integer.BYTES * (IDS + neighbours + 1);
    }

    int draws() {
        return layers.size();
    }

    boolean canContinue() {
        return canContinue;
    }

    boolean canEnd() {
        return layers.contains(null);
    }

    /** Adds a draw. The point is read only if there is a layer. */
    void add(double reward, @Nullable Layer<S> layer, double[] point) {
        int at = start(draws());
        if (at == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * numbers.length);
            links = Arrays.copyOf(links, 2 * links.length);
        }
        numbers[at] = reward;
        if (layer != null) {
            System.arraycopy(point, 0, numbers, at + POINT, axes);
            canContinue = true;
        }
        layers.add(layer);
    }

    double reward(int draw) {
        return numbers[start(draw)];
    }

    double meanReward() {
        return IntStream.range(0, draws()).mapToDouble(this::reward).sum() / draws();
    }

    @Nullable
    Layer<S> layer(int draw) {
        return layers.get(draw);
    }

    /** Writes the point that a draw reached. */
    void copyPoint(int draw, double[] point) {
        System.arraycopy(numbers, start(draw) + POINT, point, 0, axes);
    }

    /** Returns the squared distance from the first draw's point to the farthest state of its latest fit. */
    double sparseness() {
        Layer<S> layer = layers.get(0);
        if (layer == null) {
            return 0;
        }
        int count = links[COUNT];
        return count == 0
                ? Double.POSITIVE_INFINITY
                : layer.cells.squaredDistance(links[IDS + count - 1], numbers, POINT);
    }

    /** Has the next backup make every fit anew. */
    void forgetFits() {
        Arrays.fill(links, 0);
    }

    /** Returns the mean of reward and later value over at most so many draws, renewing fits that are out of date. */
    double meanReturn(int draws, ValueMemory<S> memory) {
        int count = Math.min(draws, draws());
        double discount = memory.backupDiscount();
        double total = 0;
        for (int draw = 0; draw < count; draw++) {
            int at = start(draw);
            total += numbers[at];
            Layer<S> layer = layers.get(draw);
            if (layer != null) {
                int link = draw * (IDS + neighbours);
                if (layer.hasOutgrown(links[link + FITTED_AT], links[link + IDS])) {
                    refit(layer, at + POINT, link, memory);
                }
                int weights = at + POINT + axes;
                int size = links[link + COUNT];
                double later = memory.hasCycle()
                        ? layer.interpolate(links, link + IDS, numbers, weights, size)
                        : layer.extrapolate(
                                links, link + IDS, numbers, weights, size, memory.rewards.best() * layer.stepsLeft);
                total += discount * later;
            }
        }
        memory.credit -= count;
        return total / count;
    }

    private void refit(Layer<S> layer, int point, int link, ValueMemory<S> memory) {
        LocalFit fit = memory.fit;
        fit.at(layer, numbers, point);
        links[link + FITTED_AT] = layer.size();
        links[link + COUNT] = fit.size;
        System.arraycopy(fit.neighbours.ids, 0, links, link + IDS, fit.size);
        System.arraycopy(fit.weights, 0, numbers, point + axes, fit.size);
        memory.credit -= WORK_OF_A_FIT;
    }

    private int start(int draw) {
        return draw * (POINT + axes + neighbours);
    }
}
