package dev.mcts.go;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.feature.Models;
import java.util.Arrays;
import java.util.List;

/** Short ways to write positions in tests. */
public final class Positions {
    private Positions() {}

    public static List<Vertex> vertices(String names) {
        return Arrays.stream(names.split(" ")).map(Vertex::parse).toList();
    }

    public static Position play(Position start, String moves) {
        Position position = start;
        for (Vertex vertex : vertices(moves)) {
            position = position.play(vertex);
        }
        return position;
    }

    public static Board board(Position position) {
        return position.board().copy();
    }

    public static Models standardModels() {
        return Weights.standard().models();
    }

    public static int point(String name) {
        return Vertex.parse(name).point();
    }

    public static String name(int point) {
        return Vertex.ofPoint(point).toString();
    }
}
