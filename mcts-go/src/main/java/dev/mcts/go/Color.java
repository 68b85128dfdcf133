package dev.mcts.go;

import dev.mcts.go.internal.board.Codes;

/** A player, and the colour of their stones. */
public enum Color {
    /** Moves first, unless there is a handicap. */
    BLACK,
    /** Receives the komi. */
    WHITE;

    /** Returns the other colour. */
    public Color opponent() {
        return this == BLACK ? WHITE : BLACK;
    }

    /** Returns the number of this player in a {@link GoGame}: 0 for Black and 1 for White. */
    public int player() {
        return this == BLACK ? 0 : 1;
    }

    int code() {
        return this == BLACK ? Codes.BLACK : Codes.WHITE;
    }

    static Color ofCode(int code) {
        return code == Codes.BLACK ? BLACK : WHITE;
    }
}
