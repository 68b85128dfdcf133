package dev.mcts.go.internal.board;

import static dev.mcts.go.internal.board.Codes.EMPTY;
import static dev.mcts.go.internal.board.Points.PASS;

import java.util.ArrayList;
import java.util.List;

/** Reads ladders on scratch boards, one for each atari given. A chain escapes by a capture or with three liberties. */
public final class Ladders {
    /** After this many ataris and answers, in all branches together, the chain counts as free. */
    private static final int MOST_ATARIS = 100;

    private final List<Board> boards = new ArrayList<>();
    private final PointSet captures = new PointSet();
    private int atarisLeft;

    /** Returns whether a chain in atari is caught if its owner, who is to move, extends it. */
    public boolean catchesExtension(Board board, int stone) {
        atarisLeft = MOST_ATARIS;
        return extend(copy(board, 0), stone, 1);
    }

    /** Returns whether a move on one of the two liberties of an enemy chain starts a ladder that catches it. */
    public boolean catchesByAtari(Board board, int stone, int move) {
        atarisLeft = MOST_ATARIS;
        return atari(board, stone, move, 0);
    }

    /** Returns whether an enemy chain in atari would be caught even if its owner had the turn. */
    public boolean isCaughtAlready(Board board, int stone) {
        atarisLeft = MOST_ATARIS;
        Board next = copy(board, 0);
        next.play(PASS);
        return defend(next, stone, 1);
    }

    private boolean atari(Board board, int stone, int move, int depth) {
        int escape = Tactics.otherLiberty(board, board.chain(stone), move);
        int room =
                Integer.bitCount(Codes.sides(board.code(escape), EMPTY)) - (Points.areAdjacent(move, escape) ? 1 : 0);
        if (room >= 3 || !board.isLegal(move) || atarisLeft-- <= 0) {
            return false;
        }
        Board next = copy(board, depth);
        next.play(move);
        return defend(next, stone, depth + 1);
    }

    private boolean defend(Board board, int stone, int depth) {
        captures.clear();
        Tactics.addCapturesAround(board, board.chain(stone), captures);
        return captures.size() == 0 && extend(board, stone, depth);
    }

    private boolean extend(Board board, int stone, int depth) {
        int liberty = board.lastLiberty(board.chain(stone));
        if (!Tactics.extendsOutOfAtari(board, liberty)) {
            return true;
        }
        board.play(liberty);
        int chain = board.chain(stone);
        int first = Tactics.firstOfTwoLiberties(board, chain);
        if (first == PASS) {
            return board.isInAtari(chain);
        }
        return atari(board, stone, first, depth)
                || atari(board, stone, Tactics.otherLiberty(board, chain, first), depth);
    }

    private Board copy(Board board, int depth) {
        if (depth == boards.size()) {
            boards.add(Board.scratch());
        }
        boards.get(depth).load(board);
        return boards.get(depth);
    }
}
