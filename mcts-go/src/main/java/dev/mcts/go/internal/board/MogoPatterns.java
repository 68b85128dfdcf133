package dev.mcts.go.internal.board;

import static dev.mcts.go.internal.board.Codes.BLACK;
import static dev.mcts.go.internal.board.Codes.EMPTY;
import static dev.mcts.go.internal.board.Codes.OFF_BOARD;
import static dev.mcts.go.internal.board.Codes.WHITE;

import java.util.List;
import java.util.function.IntConsumer;

/**
 * The 3x3 patterns for hane, cuts and the edge of Gelly, Wang, Munos and Teytaud's MoGo, expanded into a table.
 *
 * <p>A diagram is three rows around the move {@code *}. {@code X} and {@code O} are stones of opposite colours,
 * {@code .} is empty, {@code #} is off the board, {@code ?} is any point of the board, {@code x} is empty or {@code O},
 * and {@code o} is empty or {@code X}.
 */
public final class MogoPatterns {
    /** Who X may be. */
    private enum Side {
        MOVER,
        OPPONENT,
        EITHER
    }

    private record Diagram(Side x, String rows) {}

    private static final List<Diagram> DIAGRAMS = List.of(
            new Diagram(Side.EITHER, "XOX .*. ???"),
            new Diagram(Side.EITHER, "XO. .*. ?.?"),
            new Diagram(Side.EITHER, "XO? X*. ?.?"),
            new Diagram(Side.MOVER, "XOO .*. ?.?"),
            // The cut "XO? O*? ???", spelt out to leave aside the two cases where O protects it.
            new Diagram(Side.EITHER, "XO? O*X ???"),
            new Diagram(Side.EITHER, "XO? O*. ?.?"),
            new Diagram(Side.EITHER, "XO? O*O ?O?"),
            new Diagram(Side.EITHER, "?X? O*O ooo"),
            new Diagram(Side.EITHER, "X.? O*? ###"),
            new Diagram(Side.EITHER, "?X? x*O ###"),
            new Diagram(Side.MOVER, "?XO ?*? ###"),
            new Diagram(Side.OPPONENT, "?XO ?*x ###"),
            new Diagram(Side.OPPONENT, "?XO O*X ###"));

    /** Where each direction's symbol stands in a diagram. */
    private static final int[] PLACES = {1, 6, 9, 4, 2, 10, 8, 0};

    /** For the colours of a code, the OR of the movers for whom it matches. */
    private static final byte[] MOVERS = new byte[1 << (Codes.BITS - Codes.ATARI_BITS)];

    static {
        for (Diagram diagram : DIAGRAMS) {
            for (int x = BLACK; x <= WHITE; x++) {
                int movers = switch (diagram.x) {
                    case MOVER -> x;
                    case OPPONENT -> Codes.opponent(x);
                    case EITHER -> BLACK | WHITE;
                };
                expand(diagram.rows, x, 0, 0, code -> {
                    for (int symmetry = 0; symmetry < Symmetries.COUNT; symmetry++) {
                        MOVERS[Symmetries.apply(code, symmetry) >>> Codes.ATARI_BITS] |= (byte) movers;
                    }
                });
            }
        }
    }

    private MogoPatterns() {}

    /** Returns 1 if an empty point with this code matches a pattern for the mover, and otherwise 0. */
    public static int match(int code, int mover) {
        return MOVERS[code >>> Codes.ATARI_BITS & 0xFFFF] >> (mover - 1) & 1;
    }

    private static void expand(String rows, int x, int direction, int code, IntConsumer matches) {
        if (direction == PLACES.length) {
            matches.accept(code);
            return;
        }
        for (int color = EMPTY; color <= OFF_BOARD; color++) {
            String symbols = color == EMPTY ? ".?xo" : color == OFF_BOARD ? "#" : color == x ? "X?o" : "O?x";
            if (symbols.indexOf(rows.charAt(PLACES[direction])) >= 0) {
                expand(rows, x, direction + 1, code | color << Codes.shift(direction), matches);
            }
        }
    }
}
