package dev.mcts.proofnumber;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads a proof out of the table, solving again whatever the table has lost.
 *
 * <p>It follows the winner's deciding actions and all of the loser's. For the side that endless play favours, that is a
 * proof. The other side must also make progress, and after evictions two won states may point at each other. So states
 * are <em>grounded</em> backwards from the end of play, and while the root is not, a winner's state that is stuck gets
 * a further winning action. Each action is followed once.
 */
final class CertificateExtractor<S, A> {
    private static final class Node<S, A> {
        final S state;
        /** The actions that wait for this state to be grounded. */
        final List<Edge<S, A>> waiting = new ArrayList<>(1);
        /** How many more successors must be grounded before this state is. */
        int missing = 1;

        int nextAlternative;

        Node(S state) {
            this.state = state;
        }
    }

    /** The action is null from the loser's states, where none is recorded. */
    private record Edge<S, A>(Node<S, A> from, @Nullable A action) {}

    private final Prover<S, A> prover;
    private final Graph<S, A> graph;
    private final BudgetTracker tracker;
    private final Status claim;
    private final Map<S, Node<S, A>> nodes = new HashMap<>();
    private final Map<S, A> strategy = new HashMap<>();
    private final Deque<Node<S, A>> unexpanded = new ArrayDeque<>();
    private final Deque<Node<S, A>> winnersStates = new ArrayDeque<>();

    private CertificateExtractor(Prover<S, A> prover, BudgetTracker tracker, Status claim) {
        this.prover = prover;
        this.graph = prover.graph();
        this.tracker = tracker;
        this.claim = claim;
    }

    /** Returns a certificate for a state, or nothing if the tracker stops first. */
    static <S, A> Optional<Certificate<S, A>> extract(Prover<S, A> prover, S root, BudgetTracker tracker) {
        Status claim = Entry.status(prover.solve(root, tracker));
        if (claim == Status.OPEN) {
            return Optional.empty();
        }
        var extractor = new CertificateExtractor<>(prover, tracker, claim);
        if (prover.graph().status(root) == Status.OPEN && !extractor.complete(extractor.node(root))) {
            return Optional.empty();
        }
        return Optional.of(Certificate.of(prover.graph().problem(), root, claim, extractor.strategy));
    }

    private boolean complete(Node<S, A> root) {
        while (root.missing > 0 && !(unexpanded.isEmpty() && claim == graph.repetition())) {
            if (!tracker.allowsCall(0)) {
                return false;
            }
            if (unexpanded.isEmpty()) {
                tryAlternative();
            } else {
                expand(unexpanded.pop());
            }
            if (tracker.isStopped()) {
                return false;
            }
        }
        return true;
    }

    private void expand(Node<S, A> node) {
        if (graph.goal(node.state) == claim) {
            long entry = prover.solve(node.state, tracker);
            if (Entry.status(entry) == claim) {
                A action = prover.decidingAction(node.state, entry).orElseThrow();
                strategy.put(node.state, action);
                winnersStates.push(node);
                follow(new Edge<>(node, action), action);
            } else if (Entry.isSolved(entry)) {
                throw contradiction(node.state);
            }
            return;
        }
        List<A> actions = graph.actions(node.state);
        Edge<S, A> edge = new Edge<>(node, null);
        node.missing += actions.size();
        for (A action : actions) {
            follow(edge, action);
        }
        ground(edge);
    }

    private void tryAlternative() {
        Node<S, A> node = winnersStates.peek();
        if (node == null) {
            throw contradiction("the root");
        }
        List<A> actions = graph.actions(node.state);
        if (node.missing <= 0 || node.nextAlternative == actions.size()) {
            winnersStates.pop();
            return;
        }
        A action = actions.get(node.nextAlternative++);
        if (Entry.status(prover.solve(graph.next(node.state, action), tracker)) == claim) {
            follow(new Edge<>(node, action), action);
        }
    }

    private void follow(Edge<S, A> edge, A action) {
        S state = graph.next(edge.from.state, action);
        Status status = graph.status(state);
        if (status != Status.OPEN && status != claim) {
            throw contradiction(state);
        }
        Node<S, A> next = status == Status.OPEN ? node(state) : null;
        if (next == null || next.missing <= 0) {
            ground(edge);
        } else {
            next.waiting.add(edge);
        }
    }

    private Node<S, A> node(S state) {
        return nodes.computeIfAbsent(state, unseen -> {
            Node<S, A> node = new Node<>(unseen);
            unexpanded.push(node);
            return node;
        });
    }

    /** Notes that an edge leads to a grounded state, and passes on what follows from that. */
    private void ground(Edge<S, A> first) {
        Deque<Edge<S, A>> edges = new ArrayDeque<>(List.of(first));
        while (!edges.isEmpty()) {
            Edge<S, A> edge = edges.pop();
            if (--edge.from.missing == 0) {
                if (edge.action != null) {
                    strategy.put(edge.from.state, edge.action);
                }
                edges.addAll(edge.from.waiting);
                edge.from.waiting.clear();
            }
        }
    }

    private IllegalStateException contradiction(Object where) {
        return new IllegalStateException("The search found " + claim + ", but the proof breaks down at " + where
                + ".\nDifferent states may share a key, or the problem may answer differently for equal states.");
    }
}
