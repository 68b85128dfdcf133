package dev.mcts.go.internal.board;

import static dev.mcts.go.internal.board.Codes.BLACK;
import static dev.mcts.go.internal.board.Codes.WHITE;

import org.jspecify.annotations.Nullable;

/**
 * The moves of a game and the hash after each, as an immutable list that later positions share.
 *
 * <p>Each entry knows the most stones that either colour has had until then. A move adds a stone of the mover, so the
 * search for a repetition ends at the first entry where the mover has never had that many: nearly always at once.
 */
public final class History {
    private final @Nullable History previous;
    private final long hash;
    private final int point;
    private final int color;
    private final int mostBlack;
    private final int mostWhite;

    private History(@Nullable History previous, int point, Board board) {
        this.previous = previous;
        hash = board.hash();
        this.point = point;
        color = Codes.opponent(board.toMove());
        mostBlack = Math.max(stones(board, BLACK), previous == null ? 0 : previous.mostBlack);
        mostWhite = Math.max(stones(board, WHITE), previous == null ? 0 : previous.mostWhite);
    }

    public static History startingAt(Board board) {
        return new History(null, board.last(), board);
    }

    /** Returns this history followed by the move just played on a board. */
    public History then(int move, Board board) {
        return new History(this, move, board);
    }

    /** Returns the history before the last move, or null if there has been none. */
    public @Nullable History previous() {
        return previous;
    }

    public int point() {
        return point;
    }

    public int color() {
        return color;
    }

    /** Returns whether a stone that is legal under simple ko would bring back an earlier colouring of the board. */
    public boolean isRepeatedBy(Board board, int move) {
        int mover = board.toMove();
        int stones = stones(board, mover) + 1;
        if (most(mover) < stones) {
            return false;
        }
        long repeated = hashAfter(board, move);
        for (History entry = this; entry != null && entry.most(mover) >= stones; entry = entry.previous) {
            if (entry.hash == repeated) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether two histories hold the same boards, reached by the same moves. */
    @SuppressWarnings("ReferenceEquality") // A shared tail needs no comparing.
    public boolean isSameAs(History other) {
        History mine = this;
        History theirs = other;
        while (mine != theirs) {
            if (mine.hash != theirs.hash) {
                return false;
            }
            if (mine.previous == null || theirs.previous == null) {
                return mine.previous == theirs.previous;
            }
            if (mine.point != theirs.point || mine.color != theirs.color) {
                return false;
            }
            mine = mine.previous;
            theirs = theirs.previous;
        }
        return true;
    }

    private int most(int color) {
        return color == BLACK ? mostBlack : mostWhite;
    }

    private static int stones(Board board, int color) {
        int all = board.size() * board.size() - board.emptyCount();
        return (all + (color == BLACK ? board.blackLead() : -board.blackLead())) / 2;
    }

    private static long hashAfter(Board board, int move) {
        int enemy = Codes.opponent(board.toMove());
        long hash = board.hash() ^ Zobrist.key(move, board.toMove());
        int sides = Codes.sidesInAtari(board.code(move), enemy);
        while (sides != 0) {
            int chain = board.chain(Points.first(move, sides));
            sides &= ~board.sidesOf(move, chain);
            int stone = chain;
            do {
                hash ^= Zobrist.key(stone, enemy);
                stone = board.nextStone(stone);
            } while (stone != chain);
        }
        return hash;
    }
}
