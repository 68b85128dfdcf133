package dev.mcts.examples.problems;

/** The two sides. Black begins. */
public enum Disc {
    BLACK,
    WHITE;

    public Disc opposite() {
        return this == BLACK ? WHITE : BLACK;
    }
}
