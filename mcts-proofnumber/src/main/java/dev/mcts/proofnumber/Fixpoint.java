package dev.mcts.proofnumber;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Solves a state without following paths, for a search that is caught among cycles. To show that play can go on for
 * ever, a search may have to try every path through them, and a few hundred states have too many.
 *
 * <p>Call the side that endless play favours the <em>holder</em>. Every state is his until it <em>falls</em>: the
 * opponent's with any successor, his own with all. So the opponent's states watch all their successors, and the holder's
 * only one, moving on to another if that falls. When nothing is left to examine, what has not fallen never will.
 *
 * <p>This has no sense of direction and must hold all that it has seen. So it only gets a share of the calls that the
 * search has lost to repetitions, and gives up when its memory is full. An instance serves one search.
 */
final class Fixpoint<S, A> {
    private static final int STATE_BYTES = 256;
    private static final int LOST_CALLS_PER_CALL = 8;
    /** Few repetitions are soon dealt with by the search itself. */
    private static final int LOST_CALLS_AT_FIRST = 256;

    private static final class Node<S> {
        final S state;
        final List<Node<S>> watchers = new ArrayList<>(1);
        /** The index of the action that the holder relies on, if he moves. */
        int refuge = Entry.NO_ACTION;

        long fall = Entry.ABSENT;

        Node(S state) {
            this.state = state;
        }
    }

    private final Graph<S, A> graph;
    private final long maxStates;
    private final Node<S> root;
    private final Map<S, Node<S>> nodes = new HashMap<>();
    private final Deque<Node<S>> agenda = new ArrayDeque<>();
    private long credit = -LOST_CALLS_AT_FIRST;
    private long calls;

    Fixpoint(Graph<S, A> graph, S root, long bytes) {
        this.graph = graph;
        this.maxStates = graph.fitting(bytes, STATE_BYTES);
        this.root = node(root);
    }

    /** Works for its share of some lost calls. Returns the root's entry once that is solved, and until then none. */
    long advance(long lostCalls, BudgetTracker tracker) {
        credit += lostCalls;
        while (credit >= LOST_CALLS_PER_CALL && nodes.size() < maxStates && tracker.allowsCall(0)) {
            credit -= LOST_CALLS_PER_CALL;
            calls++;
            Node<S> node = agenda.pop();
            if (node.fall == Entry.ABSENT) {
                examine(node);
            }
            if (root.fall != Entry.ABSENT) {
                return root.fall;
            }
            if (agenda.isEmpty()) {
                nodes.values().stream()
                        .filter(held -> held.fall == Entry.ABSENT)
                        .forEach(this::hold);
                return hold(root);
            }
        }
        return Entry.ABSENT;
    }

    private void examine(Node<S> node) {
        boolean holderMoves = graph.goal(node.state) == graph.repetition();
        List<S> open = new ArrayList<>();
        List<A> actions = graph.actions(node.state);
        node.refuge = Entry.NO_ACTION;
        for (int action = 0; action < actions.size(); action++) {
            S next = graph.next(node.state, actions.get(action));
            Node<S> known = nodes.get(next);
            Status status = Entry.status(
                    known != null && known.fall != Entry.ABSENT ? known.fall : graph.lookUp(graph.key(next), next));
            if (status == Status.OPEN && !holderMoves) {
                open.add(next);
            } else if (status == Status.OPEN) {
                // A state that is already watched keeps the whole small.
                if (open.isEmpty() || known != null) {
                    open = List.of(next);
                    node.refuge = action;
                }
            } else if (holderMoves && status == graph.repetition()) {
                node.refuge = action;
                return;
            } else if (!holderMoves && status != graph.repetition()) {
                fall(node, action);
                return;
            }
        }
        if (holderMoves && open.isEmpty()) {
            fall(node, Entry.NO_ACTION);
        }
        open.forEach(next -> node(next).watchers.add(node));
    }

    private Node<S> node(S state) {
        return nodes.computeIfAbsent(state, unseen -> {
            Node<S> node = new Node<>(unseen);
            agenda.addLast(node);
            return node;
        });
    }

    private void fall(Node<S> node, int action) {
        node.fall = store(node, Entry.solved(graph.repetition() != Status.PROVEN, action));
        node.watchers.forEach(agenda::push);
    }

    private long hold(Node<S> node) {
        return store(node, Entry.solved(graph.repetition() == Status.PROVEN, node.refuge));
    }

    private long store(Node<S> node, long entry) {
        graph.table().put(graph.key(node.state), node.state, Entry.withWork(entry, calls));
        return entry;
    }
}
