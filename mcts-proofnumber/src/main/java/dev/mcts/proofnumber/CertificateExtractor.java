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
 * <p>It follows the winner's deciding moves and all of the loser's. For the side that endless play favours, that is a
 * proof. The other side must also make progress, and after evictions two won states may point at each other. So states
 * are <em>grounded</em> backwards from the end of play, and while the root is not, a winner's state that is stuck gets
 * a further winning move. Each move is followed once.
 */
final class CertificateExtractor<S, M> {
    private static final class Node<S, M> {
        final S state;
        /** The moves that wait for this state to be grounded. */
        final List<Edge<S, M>> waiting = new ArrayList<>(1);
        /** How many more successors must be grounded before this state is. */
        int missing = 1;

        int nextAlternative;

        Node(S state) {
            this.state = state;
        }
    }

    /** The move is null from the loser's states, where none is recorded. */
    private record Edge<S, M>(Node<S, M> from, @Nullable M move) {}

    private final Prover<S, M> prover;
    private final Graph<S, M> graph;
    private final Meter meter;
    private final Status claim;
    private final Map<S, Node<S, M>> nodes = new HashMap<>();
    private final Map<S, M> strategy = new HashMap<>();
    private final Deque<Node<S, M>> unexpanded = new ArrayDeque<>();
    private final Deque<Node<S, M>> winnersStates = new ArrayDeque<>();

    private CertificateExtractor(Prover<S, M> prover, Meter meter, Status claim) {
        this.prover = prover;
        this.graph = prover.graph();
        this.meter = meter;
        this.claim = claim;
    }

    /** Returns a certificate for a state, or nothing if the meter stops first. */
    static <S, M> Optional<Certificate<S, M>> extract(Prover<S, M> prover, S root, Meter meter) {
        Status claim = Entry.status(prover.solve(root, meter));
        if (claim == Status.OPEN) {
            return Optional.empty();
        }
        var extractor = new CertificateExtractor<>(prover, meter, claim);
        if (prover.graph().status(root) == Status.OPEN && !extractor.complete(extractor.node(root))) {
            return Optional.empty();
        }
        return Optional.of(Certificate.of(prover.graph().problem(), root, claim, extractor.strategy));
    }

    private boolean complete(Node<S, M> root) {
        while (root.missing > 0 && !(unexpanded.isEmpty() && claim == graph.repetition())) {
            if (!meter.allowsCall(0)) {
                return false;
            }
            if (unexpanded.isEmpty()) {
                tryAlternative();
            } else {
                expand(unexpanded.pop());
            }
            if (meter.isStopped()) {
                return false;
            }
        }
        return true;
    }

    private void expand(Node<S, M> node) {
        if (graph.goal(node.state) == claim) {
            long entry = prover.solve(node.state, meter);
            if (Entry.status(entry) == claim) {
                M move = prover.decidingMove(node.state, entry).orElseThrow();
                strategy.put(node.state, move);
                winnersStates.push(node);
                follow(new Edge<>(node, move), move);
            } else if (Entry.isSolved(entry)) {
                throw contradiction(node.state);
            }
            return;
        }
        List<M> moves = graph.moves(node.state);
        Edge<S, M> edge = new Edge<>(node, null);
        node.missing += moves.size();
        for (M move : moves) {
            follow(edge, move);
        }
        ground(edge);
    }

    private void tryAlternative() {
        Node<S, M> node = winnersStates.peek();
        if (node == null) {
            throw contradiction("the root");
        }
        List<M> moves = graph.moves(node.state);
        if (node.missing <= 0 || node.nextAlternative == moves.size()) {
            winnersStates.pop();
            return;
        }
        M move = moves.get(node.nextAlternative++);
        if (Entry.status(prover.solve(graph.next(node.state, move), meter)) == claim) {
            follow(new Edge<>(node, move), move);
        }
    }

    private void follow(Edge<S, M> edge, M move) {
        S state = graph.next(edge.from.state, move);
        Status status = graph.status(state);
        if (status != Status.OPEN && status != claim) {
            throw contradiction(state);
        }
        Node<S, M> next = status == Status.OPEN ? node(state) : null;
        if (next == null || next.missing <= 0) {
            ground(edge);
        } else {
            next.waiting.add(edge);
        }
    }

    private Node<S, M> node(S state) {
        return nodes.computeIfAbsent(state, unseen -> {
            Node<S, M> node = new Node<>(unseen);
            unexpanded.push(node);
            return node;
        });
    }

    /** Notes that an edge leads to a grounded state, and passes on what follows from that. */
    private void ground(Edge<S, M> first) {
        Deque<Edge<S, M>> edges = new ArrayDeque<>(List.of(first));
        while (!edges.isEmpty()) {
            Edge<S, M> edge = edges.pop();
            if (--edge.from.missing == 0) {
                if (edge.move != null) {
                    strategy.put(edge.from.state, edge.move);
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
