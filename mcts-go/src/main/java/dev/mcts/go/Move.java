package dev.mcts.go;

import static java.util.Objects.requireNonNull;

/**
 * A move in the record of a game.
 *
 * @param color who moved
 * @param vertex where, or {@link Vertex#PASS}
 */
public record Move(Color color, Vertex vertex) {
    /** Creates a move. */
    public Move {
        requireNonNull(color, "color");
        requireNonNull(vertex, "vertex");
    }
}
