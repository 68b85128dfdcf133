package dev.mcts.go;

import dev.mcts.go.internal.board.Codes;

/** A player, and the colour of their stones. In a {@code Game}, Black is player 0 and White is player 1. */
public enum Color {
    /** Moves first, unless there is a handicap. */
    BLACK,
    /** Receives the komi. */
    WHITE;

    /** Returns the other colour. */
    public Color opponent() {
        return this == BLACK ? WHITE : BLACK;
    }

    int code() {
        return this == BLACK ? Codes.BLACK : Codes.WHITE;
    }

    static Color ofCode(int code) {
        return code == Codes.BLACK ? BLACK : WHITE;
    }
}
