package dev.mcts.examples.reversi;

/** The two sides. Black begins. */
enum Disc {
    BLACK,
    WHITE;

    Disc opposite() {
        return this == BLACK ? WHITE : BLACK;
    }
}
