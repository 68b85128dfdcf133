package dev.mcts.core.internal.view;

import static dev.mcts.core.internal.tree.Tree.NONE;
import static java.lang.Double.NaN;
import static java.util.stream.Collectors.toUnmodifiableList;

import dev.mcts.core.internal.run.Generators;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.view.ViewNode.Numbers;
import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.Walker;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Copies the top of a tree, once. Each node that is copied queues its children as candidates, and the most deserving one
 * is copied next, so the work follows the size of the view and not that of the tree, and nothing recurses.
 */
public final class TreeCopier<S, A> {
    private static final long ROOT_ACTION = Long.MAX_VALUE;
    private static final long PRINCIPAL = Long.MAX_VALUE - 1;

    /**
     * A child that may be copied. Siblings arrive best first, so {@code arrival} both breaks ties and restores their order.
     *
     * @param parent the arrival of its parent
     * @param slot an outcome, or the slot of an edge
     * @param action that of an edge
     * @param state the outcome's own, or the one in which the edge is chosen
     * @param depth the steps from the root to the state that it leads to
     */
    private record Candidate<S, A>(
            int arrival,
            int parent,
            long merit,
            int slot,
            @Nullable A action,
            Numbers numbers,
            S state,
            int depth,
            boolean isPrincipal) {}

    private final Tree<S, A> tree;
    private final Walker<S, A> walker;
    private final ToDoubleFunction<EdgeReport<A>> priorWeight;
    private final Simulator<S, A> simulator;
    /** It is never drawn from: only steps without chance are played again. */
    private final UniformRandomProvider rng = Generators.of(0);

    private final Queue<Candidate<S, A>> queue = new PriorityQueue<>(
            Comparator.<Candidate<S, A>>comparingLong(entry -> -entry.merit).thenComparingInt(Candidate::arrival));
    private final Map<Integer, ViewNode> copies = new TreeMap<>();
    private int arrivals;

    public TreeCopier(
            Tree<S, A> tree,
            Walker<S, A> walker,
            ToDoubleFunction<EdgeReport<A>> priorWeight,
            Simulator<S, A> simulator) {
        this.tree = tree;
        this.walker = walker;
        this.priorWeight = priorWeight;
        this.simulator = simulator;
    }

    /** Takes the root's edges in the order of the decision. */
    public List<ViewNode> copy(S root, List<EdgeReport<A>> ranked, int maxNodes) {
        int node = tree.root();
        Numbers numbers =
                new Numbers(tree.player(node), tree.visits(node), ranked.get(0).value(), NaN, false);
        // The caller may go on to change the root in place.
        copies.put(0, new ViewNode(-1, null, String.valueOf(root), numbers, true, ranked.size()));
        queueActions(new Candidate<>(0, -1, 0, Tree.ROOT, null, numbers, root, 0, true), ranked, root);
        while (copies.size() < maxNodes && !queue.isEmpty()) {
            Candidate<S, A> next = queue.remove();
            copies.put(next.arrival, copy(next));
        }
        List<Integer> order = List.copyOf(copies.keySet());
        return copies.values().stream()
                .map(copy -> new ViewNode(
                        Collections.binarySearch(order, copy.parent()),
                        copy.action(),
                        copy.state(),
                        copy.numbers(),
                        copy.isPrincipal(),
                        copy.allChildren()))
                .collect(toUnmodifiableList());
    }

    private ViewNode copy(Candidate<S, A> next) {
        A action = next.action;
        if (action != null && (tree.hasOutcomes() || next.numbers.visits() == 0)) {
            return new ViewNode(next.parent, action, null, next.numbers, next.isPrincipal, queueOutcomes(next));
        }
        S state = action == null ? next.state : simulator.step(next.state, action, rng);
        int node = tree.child(next.slot);
        List<EdgeReport<A>> ranked = node == NONE ? List.of() : walker.ranked(node, next.depth);
        queueActions(next, ranked, state);
        Object kept = simulator.hasValueStates() ? state : String.valueOf(state);
        return new ViewNode(next.parent, action, kept, next.numbers, next.isPrincipal, ranked.size());
    }

    /** Returns how many there are. */
    private int queueOutcomes(Candidate<S, A> edge) {
        List<Integer> outcomes = new ArrayList<>();
        int first = tree.hasOutcomes() ? tree.firstHolder(edge.slot) : NONE;
        for (int outcome = first; outcome != NONE; outcome = tree.nextHolder(outcome)) {
            outcomes.add(outcome);
        }
        outcomes.sort(Comparator.comparingInt(outcome -> -tree.visits(outcome)));
        boolean isPrincipal = edge.isPrincipal;
        for (int outcome : outcomes) {
            Numbers numbers = new Numbers(edge.numbers.player(), tree.visits(outcome), NaN, NaN, false);
            long merit = isPrincipal ? PRINCIPAL : numbers.visits();
            queue.add(new Candidate<>(
                    ++arrivals,
                    edge.arrival,
                    merit,
                    outcome,
                    null,
                    numbers,
                    tree.state(outcome),
                    edge.depth,
                    isPrincipal));
            isPrincipal = false;
        }
        return outcomes.size();
    }

    private void queueActions(Candidate<S, A> parent, List<EdgeReport<A>> ranked, S state) {
        double totalWeight = ranked.stream().mapToDouble(priorWeight).sum();
        long mostVisits = ranked.stream().mapToLong(EdgeReport::visits).max().orElse(0);
        boolean isRoot = parent.depth == 0;
        for (EdgeReport<A> edge : ranked) {
            boolean isBest = edge.slot() == ranked.get(0).slot();
            boolean isPrincipal = isBest && parent.isPrincipal && (isRoot || edge.visits() > 0);
            // A proof can make a rarely visited edge the best, and it must not be missing among its siblings.
            long merit = isPrincipal ? PRINCIPAL : isBest ? mostVisits : edge.visits();
            Numbers numbers = new Numbers(
                    tree.player(tree.child(parent.slot)),
                    edge.visits(),
                    edge.value(),
                    priorWeight.applyAsDouble(edge) / totalWeight,
                    edge.verdict() != null);
            queue.add(new Candidate<>(
                    ++arrivals,
                    parent.arrival,
                    isRoot && merit > 0 ? ROOT_ACTION : merit,
                    edge.slot(),
                    edge.action(),
                    numbers,
                    state,
                    parent.depth + 1,
                    isPrincipal));
        }
    }
}
