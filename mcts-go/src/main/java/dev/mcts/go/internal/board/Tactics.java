package dev.mcts.go.internal.board;

import static dev.mcts.go.internal.board.Codes.EMPTY;
import static dev.mcts.go.internal.board.Points.PASS;

/** Questions about liberties, answered without playing. A move is always one by the player to move. */
public final class Tactics {
    /** A point is a liberty at most once for each of its sides. */
    private static final int MOST_ENTRIES_OF_TWO = 8;

    private Tactics() {}

    /** Returns whether a legal move captures nothing and leaves its own chain with one liberty. */
    public static boolean isSelfAtari(Board board, int move) {
        int code = board.code(move);
        int open = Codes.sides(code, EMPTY);
        return (open & open - 1) == 0
                && !Codes.captures(code, board.toMove())
                && Liberties.several(libertiesAfter(board, move, board.toMove())) == 0;
    }

    /** Returns whether a legal move is a self-atari that joins a chain. A lone stone's shows in its code. */
    public static boolean isSelfAtariOfSeveral(Board board, int move) {
        return Codes.mayBeSelfAtariOfSeveral(board.code(move), board.toMove())
                && Liberties.several(libertiesAfter(board, move, board.toMove())) == 0;
    }

    /** Returns the liberty that a self-atari leaves. */
    public static int libertyLeftBy(Board board, int selfAtari) {
        return Liberties.only(libertiesAfter(board, selfAtari, board.toMove()));
    }

    /** Returns how many stones the chains on some sides of a point have together. */
    public static int stonesOn(Board board, int point, int sides) {
        int stones = 0;
        for (int left = sides; left != 0; ) {
            int chain = board.chain(Points.first(point, left));
            left &= ~board.sidesOf(point, chain);
            stones += board.chainSize(chain);
        }
        return stones;
    }

    /** Returns a liberty of a chain that has exactly two, or {@link Points#PASS} for any other chain. */
    public static int firstOfTwoLiberties(Board board, int chain) {
        if (Liberties.count(board.liberties(chain)) > MOST_ENTRIES_OF_TWO) {
            return PASS;
        }
        int stone = chain;
        while (Codes.sides(board.code(stone), EMPTY) == 0) {
            stone = board.nextStone(stone);
        }
        int first = Points.first(stone, Codes.sides(board.code(stone), EMPTY));
        return hasOneLibertyBut(board, chain, first) ? first : PASS;
    }

    /** Returns whether a chain has exactly one liberty besides a given one. */
    public static boolean hasOneLibertyBut(Board board, int chain, int liberty) {
        long rest = libertiesBut(board, chain, liberty);
        return rest != 0 && Liberties.several(rest) == 0;
    }

    /** Returns the other liberty of a chain that has exactly two. */
    public static int otherLiberty(Board board, int chain, int liberty) {
        return Liberties.only(libertiesBut(board, chain, liberty));
    }

    /** Returns whether a chain with two liberties would have three or more by extending to one, captures aside. */
    public static boolean gainsLiberties(Board board, int chain, int liberty) {
        int color = board.color(chain);
        int other = otherLiberty(board, chain, liberty);
        int touching = 0;
        for (int friends = Codes.sides(board.code(liberty), color); friends != 0; friends &= friends - 1) {
            touching |= board.sidesOf(other, board.chain(Points.first(liberty, friends)));
        }
        int entries = Integer.bitCount(touching) + (Points.areAdjacent(liberty, other) ? 1 : 0);
        return Liberties.several(libertiesAfter(board, liberty, color) - entries * Liberties.of(other)) != 0;
    }

    /** Fills a set with the captures and extensions that save a chain which the last move put in atari. */
    public static void findRescues(Board board, PointSet moves) {
        moves.clear();
        for (int sides = board.threatenedSides(); sides != 0; sides &= sides - 1) {
            int chain = board.chain(Points.first(board.last(), sides));
            addCapturesAround(board, chain, moves);
            int liberty = board.lastLiberty(chain);
            if (extendsOutOfAtari(board, liberty)) {
                moves.add(liberty);
            }
        }
    }

    /** Adds the legal moves that capture an enemy chain next to an own one. */
    public static void addCapturesAround(Board board, int chain, PointSet moves) {
        int enemy = Codes.opponent(board.toMove());
        int stone = chain;
        do {
            for (int sides = board.weakSides(stone, enemy); sides != 0; sides &= sides - 1) {
                int liberty = board.lastLiberty(board.chain(Points.first(stone, sides)));
                if (liberty != board.ko()) {
                    moves.add(liberty);
                }
            }
            stone = board.nextStone(stone);
        } while (stone != chain);
    }

    /** Returns whether an own chain in atari has two liberties or a capture after extending to its last one. */
    public static boolean extendsOutOfAtari(Board board, int liberty) {
        return board.isLegal(liberty) && !isSelfAtari(board, liberty);
    }

    private static long libertiesBut(Board board, int chain, int liberty) {
        return board.liberties(chain) - Integer.bitCount(board.sidesOf(liberty, chain)) * Liberties.of(liberty);
    }

    private static long libertiesAfter(Board board, int move, int color) {
        int code = board.code(move);
        int friends = Codes.sides(code, color);
        long liberties =
                Liberties.around(move, Codes.sides(code, EMPTY)) - Integer.bitCount(friends) * Liberties.of(move);
        while (friends != 0) {
            int chain = board.chain(Points.first(move, friends));
            friends &= ~board.sidesOf(move, chain);
            liberties += board.liberties(chain);
        }
        return liberties;
    }
}
