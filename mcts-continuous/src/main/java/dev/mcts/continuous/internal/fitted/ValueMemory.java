package dev.mcts.continuous.internal.fitted;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that the planner has learned: the stored states, and the value function that they define. */
final class ValueMemory<S> {
    /** The draws that a node pays for, on average. */
    private static final int DRAWS_PER_NODE = 32;

    /** A state of the user's, the lists of its actions, and a layer of its own at worst. */
    private static final int BYTES_BESIDE_DRAWS = 2_500;

    /** The same as in UCT's graph, so that the two report one value. */
    private static final double DISCOUNT_OF_ENDLESS_PLAY = 0.995;

    final LocalFit fit;
    final LayerGraph<S> layers;
    final RewardSample rewards = new RewardSample();
    final int axes;
    final double discount;
    final int maxStates;

    /** Whether each depth has layers of its own, so that values are sums up to the horizon. */
    final boolean isReceding;

    /** In the order stored, which fixes the cells and the metric. */
    final List<StoredState<S>> states = new ArrayList<>();

    /** The readings of a fit that sweeps may still make. Steps earn them, so backups keep pace with steps. */
    double credit;

    /** Whether any step has read a random number. */
    boolean hasChance;

    /** Whether the action or the chance of one step was seen to decide if an episode ends. */
    boolean endsVary;

    /** Whether any outcome of a stored state ends the episode. */
    boolean hasEnds;

    private final Metric metric;
    private final int horizon;
    private long draws;

    ValueMemory(FittedSettings<S> settings, boolean isReceding) {
        this.axes = settings.box().axes();
        this.fit = new LocalFit(settings.box(), settings.kernel());
        this.metric = new Metric(axes);
        this.discount = settings.discount();
        this.horizon = settings.horizon();
        this.layers = new LayerGraph<>(metric, discount, this::noteCycle);
        this.isReceding = isReceding;
        // Arrays grow by doubling, and every state has its point twice.
        int bytes = BYTES_BESIDE_DRAWS + (DRAWS_PER_NODE + 8) * Outcomes.bytesPerDraw(axes);
        this.maxStates = settings.capForBytes().applyAsInt(bytes);
    }

    /** Returns whether a state can lead back to its own layer. */
    boolean hasCycle() {
        return fit.staysInside;
    }

    void noteCycle() {
        if (!fit.staysInside) {
            fit.staysInside = true;
            states.forEach(state -> state.actions.forEach(Outcomes::forgetFits));
        }
    }

    /** Returns whether play goes on for ever, as far as the stored states know. */
    boolean isEndless() {
        return hasCycle() && !hasEnds;
    }

    /** Returns the discount of backups. Without one, endless play has no finite value. */
    double backupDiscount() {
        return discount == 1 && isEndless() ? DISCOUNT_OF_ENDLESS_PLAY : discount;
    }

    /** Notes that a stored state's action can end the episode. */
    void noteEnd() {
        if (discount == 1 && isEndless()) {
            // The level stood for endless rewards. Without a discount, a loop would keep it for good.
            shiftValues(-states.stream().mapToDouble(StoredState::value).max().orElse(0));
        }
        hasEnds = true;
    }

    /** Adds the same amount to every value. */
    void shiftValues(double amount) {
        for (StoredState<S> state : states) {
            for (Outcomes<S> action : state.actions) {
                action.value += amount;
            }
            state.layer.values[state.id] += amount;
        }
    }

    boolean hasRoomForState() {
        return states.size() < maxStates && hasRoomForDraws();
    }

    boolean hasRoomForDraws() {
        return draws < (long) DRAWS_PER_NODE * Math.max(maxStates, DRAWS_PER_NODE);
    }

    /** Counts draws that a state has gained or lost, if it is in this memory. */
    void countDraws(StoredState<S> state, int added) {
        draws += state.id < 0 ? 0 : added;
    }

    /** Gives an action of a layer's state one more draw, which leads to a point of the layer with some key. */
    void addDraw(Layer<S> from, Outcomes<S> action, double reward, long key, double[] point) {
        Layer<S> next = layers.findOrAdd(key);
        layers.connect(from, next);
        action.add(reward, next, point);
    }

    long key(int stage, int depth) {
        return ((long) (isReceding ? depth : 0) << Integer.SIZE) | Integer.toUnsignedLong(stage);
    }

    /** Returns whether the cursor's state has no later value. */
    boolean isEnd(Cursor<S, ?> cursor) {
        return cursor.isTerminal() || (isReceding && cursor.depth() >= horizon);
    }

    void add(StoredState<S> state) {
        metric.include(state.point);
        state.layer.add(state, fit.neighbours);
        states.add(state);
        for (Outcomes<S> action : state.actions) {
            draws += action.draws();
        }
    }

    /** Returns the layer of the cursor's state, if it holds any state. */
    @Nullable
    Layer<S> knownLayer(Cursor<S, ?> cursor) {
        Layer<S> layer = layers.find(cursor.keyIn(this));
        return layer == null || layer.size() == 0 ? null : layer;
    }

    /** Returns the stored state nearest to the cursor's, if any. {@link #nearestDistance} then tells how near. */
    @Nullable
    StoredState<S> nearest(Cursor<S, ?> cursor) {
        Layer<S> layer = knownLayer(cursor);
        if (layer == null) {
            return null;
        }
        layer.cells.findNearest(cursor.point(), 1, fit.neighbours);
        return layer.states.get(fit.neighbours.id(0));
    }

    double nearestDistance() {
        return Math.sqrt(fit.neighbours.squaredDistance(0));
    }

    /** Returns the squared distance within which a point has enough neighbours for a fit. */
    double sparseness(Layer<S> layer, double[] point) {
        Neighbours near = fit.neighbours;
        layer.cells.findNearest(point, fit.capacity, near);
        return near.size == 0 ? Double.POSITIVE_INFINITY : near.squaredDistance(near.size - 1);
    }

    /** Returns the fitted value of the cursor's state: at most its best neighbour's, and 0 where nothing is known. */
    double valueAt(Cursor<S, ?> cursor) {
        Layer<S> layer = isEnd(cursor) ? null : knownLayer(cursor);
        if (layer == null) {
            return 0;
        }
        fit.at(layer, cursor.point(), fit.terms, 0);
        return Terms.extrapolate(layer.values, fit.terms, 0, fit.capacity, Double.NEGATIVE_INFINITY);
    }

    /** Applies Bellman's equation to a state's stored outcomes. */
    void backUp(StoredState<S> state) {
        for (Outcomes<S> action : state.actions) {
            backUp(action);
        }
        state.rank();
    }

    void backUp(Outcomes<S> action) {
        action.value = action.meanReturn(action.draws(), this);
    }
}
