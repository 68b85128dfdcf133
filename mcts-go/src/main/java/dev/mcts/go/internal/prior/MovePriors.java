package dev.mcts.go.internal.prior;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Points;

/** Imaginary wins and losses for the stones that the player to move can put down. It holds scratch space. */
public abstract class MovePriors {
    private final float[] wins = new float[Points.COUNT];
    private final float[] losses = new float[Points.COUNT];
    private final float[] weights = new float[Points.COUNT];

    MovePriors() {}

    /** Judges the first {@code count} of some legal moves, none of them a pass. */
    public abstract void judge(Board board, int[] moves, int count);

    public final double visits(int move) {
        return (double) wins[move] + losses[move];
    }

    public final double wins(int move) {
        return wins[move];
    }

    /** Returns how likely a move is to be best, on any scale. */
    public final double weight(int move) {
        return weights[move];
    }

    final void set(int move, float wins, float losses, float weight) {
        weights[move] = weight;
        this.wins[move] = wins;
        this.losses[move] = losses;
    }
}
