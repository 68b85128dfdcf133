package dev.mcts.proofnumber;

import java.util.List;

/**
 * Tries to refute an action as its sibling was refuted (Kawano's simulation). The winner repeats the actions that the
 * table holds for the sibling's line, the <em>model</em>, and the loser tries everything. So a success is a proof like
 * any other, found without estimates and with one action in each of the winner's states. The first failure ends the
 * attempt.
 */
final class Replay<S, A> {
    /** Bounds the recursion. */
    private static final int MAX_ACTIONS = 24;

    private final Graph<S, A> graph;
    private final Walk<S, A> walk;
    private final SearchPath<S> path;
    private final int maxDepth;
    private int depthLimit;
    private boolean winnerIsProver;

    Replay(Graph<S, A> graph, Walk<S, A> walk, int maxDepth) {
        this.graph = graph;
        this.walk = walk;
        this.path = walk.path();
        this.maxDepth = maxDepth;
    }

    /** Returns whether the chosen child of the path's last frame is now known to be lost for that frame's mover. */
    boolean refutesChosenChild(Frame<S> parent, BudgetTracker tracker) {
        if (parent.easiestRefuted == Entry.NO_ACTION) {
            return false;
        }
        depthLimit = Math.min(maxDepth, path.size() + MAX_ACTIONS);
        winnerIsProver = !parent.proverMoves;
        return follows(parent, parent.children.get(parent.easiestRefuted), tracker);
    }

    /** Returns whether the winner takes a frame's chosen child by following a model, and if so stores that. */
    private boolean follows(Frame<S> parent, S model, BudgetTracker tracker) {
        S state = parent.children.get(parent.chosen);
        boolean winnerMoves = graph.proverMoves(state) == winnerIsProver;
        long known = graph.table().get(graph.key(model), model);
        if (known == Entry.ABSENT || path.size() >= depthLimit) {
            return false;
        }
        List<A> actions = graph.actions(state);
        List<A> modelActions = graph.actions(model);
        int first = 0;
        if (winnerMoves) {
            first = Entry.action(known) == Entry.NO_ACTION
                    ? -1
                    : actions.indexOf(modelActions.get(Entry.action(known)));
            if (first < 0) {
                return false;
            }
            actions = List.of(actions.get(first));
        }
        if (!tracker.allowsCall(path.size())) {
            return false;
        }
        Frame<S> frame = walk.enter(state, parent.keys[parent.chosen], Entry.ABSENT, actions, tracker);
        frame.firstAction = first;
        boolean holds = true;
        for (int child = 0; child < actions.size() && holds && !frame.isWon(); child++) {
            if (!frame.isLost(child)) {
                A action = actions.get(child);
                frame.chosen = child;
                holds = modelActions.contains(action) && follows(frame, graph.next(model, action), tracker);
            }
        }
        if (!holds || frame.isWon() != winnerMoves) {
            path.pop();
            return false;
        }
        frame.combine();
        walk.leave(frame, tracker);
        return true;
    }
}
