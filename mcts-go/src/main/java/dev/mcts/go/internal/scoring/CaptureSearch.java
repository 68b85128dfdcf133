package dev.mcts.go.internal.scoring;

import static dev.mcts.go.internal.board.Codes.EMPTY;
import static dev.mcts.go.internal.board.Points.PASS;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.board.PointSet;
import dev.mcts.go.internal.board.Points;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Reads whether a chain with few liberties can be captured. Nobody has a ko threat. The deeper a line, the fewer
 * liberties make the chain safe, and a line too long to read does too. It holds scratch space.
 */
final class CaptureSearch {
    /** At the start, a chain with more liberties than this is safe. */
    static final int MOST_LIBERTIES = 3;

    private static final int THREE_LIBERTY_DEPTH = 8;
    private static final int APPROACH_DEPTH = 8;
    private static final int MOST_DEPTH = 40;
    private static final int MOST_MOVES = 5_000;

    private final List<Board> boards = new ArrayList<>();
    private final List<PointSet> candidates = new ArrayList<>();
    private final PointSet scratch = new PointSet();
    private final PointSet own = new PointSet();
    private int movesLeft;

    /** Returns whether the opponent of a stone captures it by moving first. */
    boolean captures(Board board, int stone) {
        movesLeft = MOST_MOVES;
        Board start = copy(board, 0);
        start.giveTurn(Codes.opponent(board.color(stone)));
        return attack(start, stone, 1);
    }

    /** Returns whether the opponent of a stone has an atari on it and on another chain that captures one of the two. */
    boolean capturesByDoubleAtari(Board board, int stone, IntPredicate counts) {
        movesLeft = MOST_MOVES;
        int color = board.color(stone);
        PointSet ataris = movesAt(0);
        addLiberties(board, stone, ataris);
        for (int i = 0; ataris.size() == 2 && i < 2; i++) {
            Board next = copy(board, 0);
            next.giveTurn(Codes.opponent(color));
            if (!next.isLegal(ataris.get(i))) {
                continue;
            }
            next.play(ataris.get(i));
            for (int side = 0; side < 4; side++) {
                int other = Points.around(ataris.get(i), side);
                if (next.color(other) == color
                        && counts.test(other)
                        && next.chain(other) != next.chain(stone)
                        && next.isInAtari(next.chain(other))
                        && !savesBoth(next, stone, other)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean savesBoth(Board board, int first, int second) {
        PointSet moves = movesAt(1);
        addDefences(board, first, 1, moves);
        addDefences(board, second, 1, moves);
        for (int i = 0; i < moves.size(); i++) {
            if (board.isLegal(moves.get(i))) {
                Board next = after(board, moves.get(i), 1);
                if (!attack(next, first, 2) && !attack(next, second, 2)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean attack(Board board, int stone, int depth) {
        PointSet moves = movesAt(depth);
        addLiberties(board, stone, moves);
        int liberties = moves.size();
        if (liberties == 1) {
            return board.isLegal(moves.get(0)) && !isSnapback(board, stone, moves.get(0), depth);
        }
        int most = depth <= THREE_LIBERTY_DEPTH ? MOST_LIBERTIES : 2;
        if (liberties > most || depth >= MOST_DEPTH || movesLeft <= 0) {
            return false;
        }
        addRescuesOfNeighbours(board, stone, moves);
        for (int i = 0; i < liberties && liberties == 2 && depth <= APPROACH_DEPTH; i++) {
            addEmptyNeighbours(board, moves.get(i), moves);
            addLibertiesOfNeighbours(board, moves.get(i), board.toMove(), 2, moves);
        }
        for (int i = 0; i < moves.size(); i++) {
            if (board.isLegal(moves.get(i)) && !defend(after(board, moves.get(i), depth), stone, depth + 1)) {
                return true;
            }
        }
        return false;
    }

    private boolean defend(Board board, int stone, int depth) {
        PointSet moves = movesAt(depth);
        addDefences(board, stone, depth, moves);
        for (int i = 0; i < moves.size(); i++) {
            if (board.isLegal(moves.get(i)) && !attack(after(board, moves.get(i), depth), stone, depth + 1)) {
                return true;
            }
        }
        return !board.isInAtari(board.chain(stone)) && !attack(after(board, PASS, depth), stone, depth + 1);
    }

    /** Adds the moves that may save a chain. */
    void addDefences(Board board, int stone, int depth, PointSet moves) {
        int liberties = liberties(board, stone);
        int enemy = Codes.opponent(board.color(stone));
        int at = stone;
        do {
            addLibertiesOfNeighbours(
                    board,
                    at,
                    enemy,
                    depth <= APPROACH_DEPTH ? Math.min(liberties + 1, MOST_LIBERTIES) : Math.min(liberties, 2),
                    moves);
            at = board.nextStone(at);
        } while (at != stone);
        addLiberties(board, stone, moves);
        if (liberties > 1 && depth <= APPROACH_DEPTH) {
            own.clear();
            addLiberties(board, stone, own);
            for (int i = 0; i < own.size(); i++) {
                addEmptyNeighbours(board, own.get(i), moves);
                addLibertiesOfNeighbours(board, own.get(i), enemy, MOST_LIBERTIES, moves);
            }
        }
    }

    /** Adds the moves that save an attacker's chain in atari next to the target. */
    private void addRescuesOfNeighbours(Board board, int stone, PointSet moves) {
        int at = stone;
        do {
            for (int side = 0; side < 4; side++) {
                int next = Points.around(at, side);
                if (board.color(next) == board.toMove() && board.isInAtari(board.chain(next))) {
                    addDefences(board, next, MOST_DEPTH, moves);
                }
            }
            at = board.nextStone(at);
        } while (at != stone);
    }

    private boolean isSnapback(Board board, int stone, int capture, int depth) {
        if (board.chainSize(board.chain(stone)) > 1) {
            return false;
        }
        Board next = after(board, capture, depth);
        return next.isInAtari(next.chain(capture)) && next.chainSize(next.chain(capture)) > 1;
    }

    private void addLibertiesOfNeighbours(Board board, int point, int color, int most, PointSet moves) {
        for (int side = 0; side < 4; side++) {
            int next = Points.around(point, side);
            if (board.color(next) == color && liberties(board, next) <= most) {
                addLiberties(board, next, moves);
            }
        }
    }

    /** Returns the number of a chain's liberties, or any number above {@link #MOST_LIBERTIES} if it has more. */
    int liberties(Board board, int stone) {
        scratch.clear();
        int at = stone;
        do {
            addEmptyNeighbours(board, at, scratch);
            at = board.nextStone(at);
        } while (at != stone && scratch.size() <= MOST_LIBERTIES);
        return scratch.size();
    }

    private static void addLiberties(Board board, int stone, PointSet points) {
        int at = stone;
        do {
            addEmptyNeighbours(board, at, points);
            at = board.nextStone(at);
        } while (at != stone);
    }

    private static void addEmptyNeighbours(Board board, int point, PointSet points) {
        for (int sides = Codes.sides(board.code(point), EMPTY); sides != 0; sides &= sides - 1) {
            points.add(Points.first(point, sides));
        }
    }

    private Board after(Board board, int move, int depth) {
        movesLeft--;
        Board next = copy(board, depth);
        next.play(move);
        return next;
    }

    private Board copy(Board board, int depth) {
        while (depth >= boards.size()) {
            boards.add(Board.scratch());
        }
        boards.get(depth).load(board);
        return boards.get(depth);
    }

    private PointSet movesAt(int depth) {
        while (depth >= candidates.size()) {
            candidates.add(new PointSet());
        }
        candidates.get(depth).clear();
        return candidates.get(depth);
    }
}
