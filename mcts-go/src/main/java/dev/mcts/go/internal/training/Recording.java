package dev.mcts.go.internal.training;

import static dev.mcts.go.internal.board.Codes.EMPTY;
import static dev.mcts.go.internal.board.Points.PASS;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.History;
import dev.mcts.go.internal.board.Points;
import java.util.Random;
import java.util.function.ObjIntConsumer;

/** A game in two bytes a move, so that many thousands fit in memory. Immutable. */
public final class Recording {
    private static final int COLOR_SHIFT = 14;
    private static final int POINT_MASK = (1 << COLOR_SHIFT) - 1;

    private final int size;
    private final int setupStones;
    private final int choices;

    /** Colour and point of the stones at the start, and then of the moves. */
    private final char[] steps;

    /** Records the moves of a history, which began on a board. */
    public Recording(Board start, History history) {
        size = start.size();
        StringBuilder backwards = new StringBuilder();
        int stones = 0;
        for (History entry = history; entry.previous() != null; entry = entry.previous()) {
            backwards.append(step(entry.color(), entry.point()));
            stones += entry.point() == PASS ? 0 : 1;
        }
        choices = stones;
        int moves = backwards.length();
        for (int point = 0; point < Points.extent(size); point++) {
            if (start.isOnBoard(point) && start.color(point) != EMPTY) {
                backwards.append(step(start.color(point), point));
            }
        }
        setupStones = backwards.length() - moves;
        steps = backwards.reverse().toString().toCharArray();
    }

    /** Returns the number of moves that are no pass. */
    public int choices() {
        return choices;
    }

    /** Shows the board and the point for each of so many moves, drawn at random among those that are no pass. */
    void replay(int sample, Random random, ObjIntConsumer<Board> visitor) {
        Board board = new Board(size);
        int wanted = sample;
        int left = choices;
        for (int index = 0; index < steps.length && wanted > 0; index++) {
            int color = steps[index] >>> COLOR_SHIFT;
            int point = steps[index] & POINT_MASK;
            if (index <= setupStones || color != board.toMove()) {
                board.giveTurn(color);
            }
            if (index >= setupStones && point != PASS && random.nextInt(left--) < wanted) {
                wanted--;
                visitor.accept(board, point);
            }
            board.play(point);
        }
    }

    private static char step(int color, int point) {
        return (char) (color << COLOR_SHIFT | point);
    }
}
