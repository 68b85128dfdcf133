package dev.mcts.go.gtp;

import dev.mcts.go.Vertex;
import java.util.ArrayList;
import java.util.List;

/** Where handicap stones go. */
final class Handicaps {
    private Handicaps() {}

    static int mostFixed(int size) {
        return size < 7 ? 0 : size == 7 || size % 2 == 0 ? 4 : 9;
    }

    /** Returns the standard points as far as they go, and then the points farthest from those and from the edge. */
    static List<Vertex> place(int size, int count) {
        List<Vertex> stones = fixed(size, Math.min(count, mostFixed(size)));
        int[] room = new int[size * size];
        for (int i = 0; i < room.length; i++) {
            int line = 1 + Math.min(Math.min(i % size, size - 1 - i % size), Math.min(i / size, size - 1 - i / size));
            room[i] = 2 * line * line;
        }
        for (int placed = 0; placed < count; placed++) {
            if (placed == stones.size()) {
                int roomiest = 0;
                for (int i = 1; i < room.length; i++) {
                    roomiest = room[i] > room[roomiest] ? i : roomiest;
                }
                stones.add(Vertex.at(roomiest % size, roomiest / size));
            }
            for (int i = 0; i < room.length; i++) {
                int dx = i % size - stones.get(placed).column();
                int dy = i / size - stones.get(placed).row();
                room[i] = Math.min(room[i], dx * dx + dy * dy);
            }
        }
        return stones;
    }

    private static List<Vertex> fixed(int size, int count) {
        int near = size < 13 ? 2 : 3;
        int far = size - 1 - near;
        int middle = size / 2;
        int[] columns = {near, far, near, far, near, far, middle, middle};
        int[] rows = {near, far, far, near, middle, middle, near, far};
        boolean hasCentre = count > 4 && count % 2 == 1;
        List<Vertex> stones = new ArrayList<>();
        for (int i = 0; i < count - (hasCentre ? 1 : 0); i++) {
            stones.add(Vertex.at(columns[i], rows[i]));
        }
        if (hasCentre) {
            stones.add(Vertex.at(middle, middle));
        }
        return stones;
    }
}
