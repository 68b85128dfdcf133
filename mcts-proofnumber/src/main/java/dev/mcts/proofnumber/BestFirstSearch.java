package dev.mcts.proofnumber;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Proof-number search on a tree in memory: expands the most-proving leaf, and updates its ancestors as far as their
 * numbers change.
 *
 * <p>Open states are never merged, so each node has one history. A solved subtree is freed, and its result goes into
 * the table unless it rests on the repetition of a state above it. Expansions that run into one pay for a {@link
 * Fixpoint}.
 */
final class BestFirstSearch<S, A> implements ProofAlgorithm<S> {
    private static final int NODE_BYTES = 128;

    private static final int OUTRIGHT = Integer.MAX_VALUE;

    private static final class Node<S> {
        final @Nullable Node<S> parent;
        final S state;
        final long key;
        final int depth;
        List<Node<S>> children = List.of();
        boolean proverMoves;
        long entry;
        /** The depth of the shallowest ancestor whose repetition the result assumes. */
        int assumes = OUTRIGHT;

        long callsAtExpansion;

        Node(@Nullable Node<S> parent, S state, long key) {
            this.parent = parent;
            this.state = state;
            this.key = key;
            this.depth = parent == null ? 0 : parent.depth + 1;
        }

        int win(Node<S> child) {
            return proverMoves ? Entry.proof(child.entry) : Entry.disproof(child.entry);
        }

        int loss(Node<S> child) {
            return proverMoves ? Entry.disproof(child.entry) : Entry.proof(child.entry);
        }

        int bestChild() {
            int best = 0;
            for (int child = 1; child < children.size(); child++) {
                if (win(children.get(child)) < win(children.get(best))) {
                    best = child;
                }
            }
            return best;
        }
    }

    private final Graph<S, A> graph;
    private final long treeBytes;
    private final int maxDepth;
    private final long fixpointBytes;
    /** The ancestors of the node at which the search stands. */
    private final SearchPath<S> path = new SearchPath<>();

    private long nodes;

    BestFirstSearch(Graph<S, A> graph, long treeBytes, int maxDepth, long fixpointBytes) {
        this.graph = graph;
        this.treeBytes = treeBytes;
        this.maxDepth = maxDepth;
        this.fixpointBytes = fixpointBytes;
    }

    @Override
    public long run(S state, BudgetTracker tracker) {
        Node<S> root = new Node<>(null, state, graph.key(state));
        root.entry = graph.estimate(state);
        nodes = 1;
        path.clear();
        Fixpoint<S, A> fixpoint = new Fixpoint<>(graph, state, fixpointBytes);
        Node<S> node = root;
        while (!Entry.isSolved(root.entry)) {
            while (!node.children.isEmpty()) {
                path.push(node.state, node.key, node.proverMoves, 0);
                node = node.children.get(node.bestChild());
            }
            if (node.depth >= maxDepth) {
                tracker.stop(Limit.DEPTH);
            } else if (nodes >= graph.fitting(treeBytes, NODE_BYTES)) {
                tracker.stop(Limit.MEMORY);
            }
            if (!tracker.allowsCall(node.depth)) {
                break;
            }
            expand(node, tracker);
            long entry = meetsAnAncestor(node) ? fixpoint.advance(1, tracker) : Entry.ABSENT;
            if (entry != Entry.ABSENT) {
                return entry;
            }
            while (update(node, tracker) && node.parent != null) {
                node = node.parent;
                path.pop();
            }
        }
        return root.entry;
    }

    private void expand(Node<S> node, BudgetTracker tracker) {
        List<A> actions = graph.actions(node.state);
        node.proverMoves = graph.proverMoves(node.state);
        node.callsAtExpansion = tracker.calls() - 1;
        node.children = new ArrayList<>(actions.size());
        path.push(node.state, node.key, node.proverMoves, 0);
        for (A action : actions) {
            S state = graph.next(node.state, action);
            Node<S> child = new Node<>(node, state, graph.key(state));
            number(child);
            node.children.add(child);
        }
        path.pop();
        nodes += actions.size();
    }

    private boolean meetsAnAncestor(Node<S> node) {
        return node.children.stream().anyMatch(child -> child.assumes != OUTRIGHT);
    }

    private void number(Node<S> leaf) {
        int depth = path.depthOf(leaf.key, leaf.state);
        if (depth == SearchPath.NOT_ON_PATH) {
            leaf.entry = graph.recall(leaf.state);
        } else {
            leaf.entry = graph.repeated();
            leaf.assumes = depth;
        }
    }

    /** Recomputes an expanded node from its children, and returns whether it changed. */
    private boolean update(Node<S> node, BudgetTracker tracker) {
        int win = Entry.INFINITY;
        long loss = 0;
        int assumes = OUTRIGHT;
        for (Node<S> child : node.children) {
            win = Math.min(win, node.win(child));
            loss += node.loss(child);
            assumes = Math.min(assumes, child.assumes);
        }
        if (win == 0) {
            int best = node.bestChild();
            settle(node, Entry.solved(node.proverMoves, best), node.children.get(best).assumes, tracker);
            return true;
        }
        if (loss == 0) {
            settle(node, Entry.solved(!node.proverMoves, Entry.NO_ACTION), assumes, tracker);
            return true;
        }
        long old = node.entry;
        node.entry = node.proverMoves ? Entry.open(win, Entry.finite(loss)) : Entry.open(Entry.finite(loss), win);
        return node.entry != old;
    }

    private void settle(Node<S> node, long entry, int assumes, BudgetTracker tracker) {
        node.entry = entry;
        if (assumes >= node.depth) {
            graph.table().put(node.key, node.state, Entry.withWork(entry, tracker.calls() - node.callsAtExpansion));
        } else {
            node.assumes = assumes;
        }
        List<Node<S>> freed = node.children;
        node.children = List.of();
        while (!freed.isEmpty()) {
            freed.addAll(freed.remove(freed.size() - 1).children);
            nodes--;
        }
    }
}
