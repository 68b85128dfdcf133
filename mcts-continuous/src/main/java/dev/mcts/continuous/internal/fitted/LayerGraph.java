package dev.mcts.continuous.internal.fitted;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The layers by key, and which can follow which. */
final class LayerGraph<S> {
    private record Visit<S>(Layer<S> layer, Iterator<Layer<S>> successors) {}

    private final Map<Long, Layer<S>> layers = new LinkedHashMap<>();
    private final Metric metric;
    private final double discount;
    private final Runnable onCycle;
    private @Nullable Layer<S> latest;
    private @Nullable Layer<S> orderedFrom;
    private List<Layer<S>> order = List.of();

    /** Creates an empty graph, which calls {@code onCycle} whenever it notices that a layer can follow itself. */
    LayerGraph(Metric metric, double discount, Runnable onCycle) {
        this.metric = metric;
        this.discount = discount;
        this.onCycle = onCycle;
    }

    int size() {
        return layers.size();
    }

    @Nullable
    Layer<S> find(long key) {
        if (latest == null || latest.key != key) {
            latest = layers.get(key);
        }
        return latest;
    }

    Layer<S> findOrAdd(long key) {
        Layer<S> layer = find(key);
        if (layer == null) {
            layer = new Layer<>(key, metric);
            layers.put(key, layer);
        }
        return layer;
    }

    void connect(Layer<S> from, Layer<S> to) {
        if (from.latestSuccessor != to && from.successors.add(to)) {
            orderedFrom = null;
            if (from == to) {
                onCycle.run();
            }
        }
        from.latestSuccessor = to;
    }

    /** Returns a layer and those that can follow it, each after its successors as far as cycles allow. */
    List<Layer<S>> deepestFirst(Layer<S> root) {
        if (orderedFrom != root) {
            order = postOrder(root);
            orderedFrom = root;
        }
        return order;
    }

    private List<Layer<S>> postOrder(Layer<S> root) {
        List<Layer<S>> finished = new ArrayList<>();
        Set<Layer<S>> seen = new HashSet<>(Set.of(root));
        Set<Layer<S>> open = new HashSet<>(seen);
        Deque<Visit<S>> path = new ArrayDeque<>(List.of(new Visit<>(root, root.successors.iterator())));
        while (!path.isEmpty()) {
            Iterator<Layer<S>> successors = path.getLast().successors();
            if (!successors.hasNext()) {
                Layer<S> layer = path.removeLast().layer();
                open.remove(layer);
                finished.add(layer);
                countStepsLeft(layer);
                continue;
            }
            Layer<S> next = successors.next();
            if (seen.add(next)) {
                open.add(next);
                path.addLast(new Visit<>(next, next.successors.iterator()));
            } else if (open.contains(next)) {
                onCycle.run();
            }
        }
        return finished;
    }

    private void countStepsLeft(Layer<S> layer) {
        double later = 0;
        for (Layer<S> next : layer.successors) {
            later = Math.max(later, next.stepsLeft);
        }
        layer.stepsLeft = 1 + discount * later;
    }
}
