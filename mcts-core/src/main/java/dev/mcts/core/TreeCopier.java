package dev.mcts.core;

import static dev.mcts.core.internal.tree.Tree.NONE;
import static java.lang.Double.NaN;
import static java.util.Objects.requireNonNull;

import dev.mcts.core.TreeView.Node;
import dev.mcts.core.TreeView.Node.Numbers;
import dev.mcts.core.internal.part.StoredPriors;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Answer;
import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.Knowledge;
import dev.mcts.core.internal.walk.Walker;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Makes a {@link TreeView}. Each node that is copied queues its children as candidates, and the most deserving candidate
 * is copied next, so the work follows the size of the view and not that of the tree, and nothing recurses.
 */
final class TreeCopier<S, A> {
    private static final long ROOT_ACTION = Long.MAX_VALUE;
    private static final long PRINCIPAL = Long.MAX_VALUE - 1;

    /**
     * A child that may be copied.
     *
     * @param slot an outcome, or the slot of {@code edge}
     * @param state the outcome's own, or the one in which the edge is chosen
     * @param depth the steps from the root to the state that it leads to
     */
    private record Candidate<S, A>(
            Node parent,
            int slot,
            @Nullable EdgeReport<A> edge,
            Numbers numbers,
            S state,
            int depth,
            boolean isPrincipal) {}

    /** Siblings arrive best first, so {@code arrival} both breaks ties and restores their order. */
    private record Queued<S, A>(Candidate<S, A> candidate, long merit, long arrival) {}

    private record Copied(Node parent, Node node, long arrival) {}

    private final Knowledge<S, A> knowledge;
    private final Walker<S, A> walker;
    private final StoredPriors.@Nullable Columns priors;
    private final Simulator<S, A> simulator;
    private final UniformRandomProvider rng;
    private final UctOptions options;

    /** The generator is never drawn from: only steps without chance are played again. */
    TreeCopier(
            Knowledge<S, A> knowledge,
            Walker<S, A> walker,
            StoredPriors.@Nullable Columns priors,
            Simulator<S, A> simulator,
            UniformRandomProvider rng,
            UctOptions options) {
        this.knowledge = knowledge;
        this.walker = walker;
        this.priors = priors;
        this.simulator = simulator;
        this.rng = rng;
        this.options = options;
    }

    /** Takes the root's edges in the order of the decision. */
    TreeView copy(List<EdgeReport<A>> ranked) {
        return new Job().run(ranked);
    }

    private final class Job {
        private final Tree<S, A> tree = knowledge.tree();
        private final Queue<Queued<S, A>> queue = new PriorityQueue<>(
                Comparator.<Queued<S, A>>comparingLong(entry -> -entry.merit).thenComparingLong(Queued::arrival));
        private long arrivals;

        TreeView run(List<EdgeReport<A>> ranked) {
            Numbers numbers = new Numbers(
                    tree.player(tree.root()),
                    knowledge.rootVisits(),
                    ranked.get(0).value(),
                    NaN,
                    false);
            // The caller may go on to change the root in place.
            Node root = new Node(null, String.valueOf(knowledge.root()), numbers, true, ranked.size());
            queueActions(root, tree.root(), ranked, knowledge.root(), 0);

            List<Copied> copies = new ArrayList<>();
            while (copies.size() + 1 < options.treeView() && !queue.isEmpty()) {
                Queued<S, A> next = queue.remove();
                copies.add(new Copied(next.candidate.parent, copy(next.candidate), next.arrival));
            }
            copies.sort(Comparator.comparingLong(Copied::arrival));
            List<Node> nodes = new ArrayList<>(List.of(root));
            for (Copied copy : copies) {
                copy.parent.adopt(copy.node);
                nodes.add(copy.node);
            }
            return new TreeView(nodes);
        }

        private Node copy(Candidate<S, A> candidate) {
            EdgeReport<A> edge = candidate.edge;
            if (edge == null) {
                return copyState(candidate, null, candidate.state);
            } else if (tree.hasOutcomes() || edge.visits() == 0) {
                return copyAction(candidate);
            }
            return copyState(candidate, edge.action(), simulator.step(candidate.state, edge.action(), rng));
        }

        private Node copyState(Candidate<S, A> candidate, @Nullable A action, S state) {
            int node = tree.child(candidate.slot);
            List<EdgeReport<A>> ranked =
                    node == NONE ? List.of() : Answer.rank(walker.report(node, candidate.depth), Answer.byVisits());
            Object kept = simulator.hasValueStates() ? state : String.valueOf(state);
            Node copy = new Node(action, kept, candidate.numbers, candidate.isPrincipal, ranked.size());
            if (node != NONE) {
                queueActions(copy, node, ranked, state, candidate.depth);
            }
            return copy;
        }

        /** Copies an action that leads to no one state. */
        private Node copyAction(Candidate<S, A> candidate) {
            List<Integer> outcomes = new ArrayList<>();
            int first = tree.hasOutcomes() ? tree.firstHolder(candidate.slot) : NONE;
            for (int outcome = first; outcome != NONE; outcome = tree.nextHolder(outcome)) {
                outcomes.add(outcome);
            }
            outcomes.sort(Comparator.comparingInt(outcome -> -tree.visits(outcome)));
            A action = requireNonNull(candidate.edge).action();
            Node copy = new Node(action, null, candidate.numbers, candidate.isPrincipal, outcomes.size());
            boolean isPrincipal = candidate.isPrincipal;
            for (int outcome : outcomes) {
                Numbers numbers = new Numbers(copy.player(), tree.visits(outcome), NaN, NaN, false);
                add(
                        new Candidate<>(
                                copy, outcome, null, numbers, tree.state(outcome), candidate.depth, isPrincipal),
                        isPrincipal ? PRINCIPAL : numbers.visits());
                isPrincipal = false;
            }
            return copy;
        }

        private void queueActions(Node parent, int node, List<EdgeReport<A>> ranked, S state, int depth) {
            double totalWeight = ranked.stream().mapToDouble(this::weight).sum();
            long mostVisits =
                    ranked.stream().mapToLong(EdgeReport::visits).max().orElseThrow();
            for (EdgeReport<A> edge : ranked) {
                boolean isBest = edge.slot() == ranked.get(0).slot();
                boolean isPrincipal = isBest && parent.isPrincipal() && (depth == 0 || edge.visits() > 0);
                // A proof can make a rarely visited edge the best, and it must not be missing among its siblings.
                long merit = isPrincipal ? PRINCIPAL : isBest ? mostVisits : edge.visits();
                double prior = options.usesPriors() ? edge.prior() : weight(edge) / totalWeight;
                Numbers numbers =
                        new Numbers(tree.player(node), edge.visits(), edge.value(), prior, edge.verdict() != null);
                add(
                        new Candidate<>(parent, edge.slot(), edge, numbers, state, depth + 1, isPrincipal),
                        depth == 0 && merit > 0 ? ROOT_ACTION : merit);
            }
        }

        private double weight(EdgeReport<A> edge) {
            return priors == null ? 0 : tree.page(priors.weights(), edge.slot())[Tree.offset(edge.slot())];
        }

        private void add(Candidate<S, A> candidate, long merit) {
            queue.add(new Queued<>(candidate, merit, arrivals++));
        }
    }
}
