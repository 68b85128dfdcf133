package dev.mcts.go.tsumego;

import dev.mcts.go.Position;
import java.util.List;

/** Positions drawn as the top left corner of an otherwise empty board. */
final class Corners {
    private Corners() {}

    static Position on9x9(String corner) {
        return on(9, corner);
    }

    static Position on(int size, String corner) {
        List<String> rows = corner.replace(" ", "").lines().toList();
        StringBuilder diagram = new StringBuilder();
        for (int row = 0; row < size; row++) {
            String drawn = row < rows.size() ? rows.get(row) : "";
            diagram.append(drawn).append(".".repeat(size - drawn.length())).append('\n');
        }
        return Position.parse(diagram.toString());
    }
}
