package dev.mcts.proofnumber;

import java.util.List;

/**
 * Tries to refute a move as its sibling was refuted (Kawano's simulation). The winner repeats the moves that the table
 * holds for the sibling's line, the <em>model</em>, and the loser tries everything. So a success is a proof like any
 * other, found without estimates and with one move in each of the winner's states. The first failure ends the attempt.
 */
final class Replay<S, M> {
    /** Bounds the recursion. */
    private static final int MAX_MOVES = 24;

    private final Graph<S, M> graph;
    private final Walk<S, M> walk;
    private final Path<S> path;
    private final int maxDepth;
    private int depthLimit;
    private boolean winnerIsProver;

    Replay(Graph<S, M> graph, Walk<S, M> walk, int maxDepth) {
        this.graph = graph;
        this.walk = walk;
        this.path = walk.path();
        this.maxDepth = maxDepth;
    }

    /** Returns whether the chosen child of the path's last frame is now known to be lost for that frame's mover. */
    boolean refutesChosenChild(Frame<S> parent, Meter meter) {
        if (parent.easiestRefuted == Entry.NO_MOVE) {
            return false;
        }
        depthLimit = Math.min(maxDepth, path.size() + MAX_MOVES);
        winnerIsProver = !parent.proverMoves;
        return follows(parent, parent.children.get(parent.easiestRefuted), meter);
    }

    /** Returns whether the winner takes a frame's chosen child by following a model, and if so stores that. */
    private boolean follows(Frame<S> parent, S model, Meter meter) {
        S state = parent.children.get(parent.chosen);
        boolean winnerMoves = graph.proverMoves(state) == winnerIsProver;
        long known = graph.table().get(graph.key(model), model);
        if (known == Entry.ABSENT || path.size() >= depthLimit) {
            return false;
        }
        List<M> moves = graph.moves(state);
        List<M> modelMoves = graph.moves(model);
        int first = 0;
        if (winnerMoves) {
            first = Entry.move(known) == Entry.NO_MOVE ? -1 : moves.indexOf(modelMoves.get(Entry.move(known)));
            if (first < 0) {
                return false;
            }
            moves = List.of(moves.get(first));
        }
        if (!meter.allowsCall(path.size())) {
            return false;
        }
        Frame<S> frame = walk.enter(state, parent.keys[parent.chosen], Entry.ABSENT, moves, meter);
        frame.firstMove = first;
        boolean holds = true;
        for (int child = 0; child < moves.size() && holds && !frame.isWon(); child++) {
            if (!frame.isLost(child)) {
                M move = moves.get(child);
                frame.chosen = child;
                holds = modelMoves.contains(move) && follows(frame, graph.next(model, move), meter);
            }
        }
        if (!holds || frame.isWon() != winnerMoves) {
            path.pop();
            return false;
        }
        frame.combine();
        walk.leave(frame, meter);
        return true;
    }
}
