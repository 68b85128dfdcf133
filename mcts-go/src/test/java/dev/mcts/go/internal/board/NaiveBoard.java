package dev.mcts.go.internal.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The rules by flood fill, as the oracle for the fast board. */
final class NaiveBoard {
    final int[] colors;

    NaiveBoard(int size) {
        colors = new int[Points.COUNT];
        Arrays.fill(colors, Codes.OFF_BOARD);
        for (int i = 0; i < size * size; i++) {
            colors[Points.at(i % size, i / size)] = Codes.EMPTY;
        }
    }

    private NaiveBoard(int[] colors) {
        this.colors = colors;
    }

    int[] points() {
        return IntStream.range(0, Points.COUNT)
                .filter(p -> colors[p] != Codes.OFF_BOARD)
                .toArray();
    }

    List<Integer> region(int start) {
        List<Integer> region = new ArrayList<>(List.of(start));
        boolean[] seen = new boolean[Points.COUNT];
        seen[start] = true;
        for (int i = 0; i < region.size(); i++) {
            for (int side = 0; side < 4; side++) {
                int next = Points.around(region.get(i), side);
                if (colors[next] == colors[start] && !seen[next]) {
                    seen[next] = true;
                    region.add(next);
                }
            }
        }
        return region;
    }

    /** Counts the points of a colour that touch the region of a point. */
    int touching(int start, int color) {
        boolean[] seen = new boolean[Points.COUNT];
        int count = 0;
        for (int point : region(start)) {
            for (int side = 0; side < 4; side++) {
                int next = Points.around(point, side);
                count += colors[next] == color && !seen[next] ? 1 : 0;
                seen[next] = true;
            }
        }
        return count;
    }

    int liberties(int stone) {
        return touching(stone, Codes.EMPTY);
    }

    /** Returns the board after a move on an empty point, or null for suicide. */
    NaiveBoard after(int point, int color) {
        NaiveBoard next = new NaiveBoard(colors.clone());
        next.colors[point] = color;
        for (int side = 0; side < 4; side++) {
            int neighbour = Points.around(point, side);
            if (next.colors[neighbour] == Codes.opponent(color) && next.liberties(neighbour) == 0) {
                next.region(neighbour).forEach(stone -> next.colors[stone] = Codes.EMPTY);
            }
        }
        return next.liberties(point) == 0 ? null : next;
    }

    int code(int point) {
        int code = 0;
        for (int direction = 0; direction < 8; direction++) {
            int neighbour = Points.around(point, direction);
            int color = colors[neighbour];
            code |= color << Codes.shift(direction);
            if (direction < 4 && (color == Codes.BLACK || color == Codes.WHITE) && liberties(neighbour) == 1) {
                code |= 1 << direction;
            }
        }
        return code;
    }

    int areaLead() {
        int lead = 0;
        for (int point : points()) {
            lead += colors[point] == Codes.EMPTY
                    ? Integer.signum(touching(point, Codes.BLACK)) - Integer.signum(touching(point, Codes.WHITE))
                    : colors[point] == Codes.BLACK ? 1 : -1;
        }
        return lead;
    }

    long hash() {
        long hash = 0;
        for (int point = 0; point < colors.length; point++) {
            hash ^= colors[point] == Codes.BLACK || colors[point] == Codes.WHITE
                    ? Zobrist.key(point, colors[point])
                    : 0;
        }
        return hash;
    }
}
