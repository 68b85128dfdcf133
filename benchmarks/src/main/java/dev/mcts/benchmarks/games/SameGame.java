package dev.mcts.benchmarks.games;

import dev.mcts.api.Game;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Ten columns of ten tiles in four colours. Removing a group of {@code n} scores {@code (n - 2)^2}, tiles fall and columns
 * close up, and clearing the board adds 1,000. An action is the lowest square of a group's first column.
 */
final class SameGame implements Game<SameGame.Tiles, Integer> {
    private static final int SIDE = 10;
    /** An empty square above each column, and an empty column on each side, spare all checks of bounds. */
    private static final int STRIDE = SIDE + 1;

    private static final int SQUARES = (SIDE + 2) * STRIDE;

    static final class Tiles {
        private final byte[] colours;
        private final int points;
        private final List<Integer> groups = new ArrayList<>();

        private Tiles(byte[] colours, int points) {
            this.colours = colours;
            this.points = points;
            byte[] left = colours.clone();
            for (int square = STRIDE; square < SQUARES - STRIDE; square++) {
                if (left[square] != 0 && remove(left, square) > 1) {
                    groups.add(square);
                }
            }
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Tiles that && points == that.points && Arrays.equals(colours, that.colours);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(colours) + points;
        }
    }

    static Tiles deal(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        byte[] colours = new byte[SQUARES];
        for (int tile = 0; tile < SIDE * SIDE; tile++) {
            colours[(1 + tile / SIDE) * STRIDE + tile % SIDE] = (byte) random.nextInt(1, 5);
        }
        return new Tiles(colours, 0);
    }

    @Override
    public int players() {
        return 1;
    }

    @Override
    public int player(Tiles tiles) {
        return 0;
    }

    @Override
    public List<Integer> actions(Tiles tiles) {
        return tiles.groups;
    }

    @Override
    public Tiles next(Tiles tiles, Integer square) {
        byte[] left = tiles.colours.clone();
        int beyondTwo = remove(left, square) - 2;
        byte[] fallen = new byte[SQUARES];
        int free = STRIDE;
        for (int from = STRIDE; from < SQUARES - STRIDE; from++) {
            if (left[from] != 0) {
                fallen[free++] = left[from];
            } else if (from % STRIDE == SIDE) {
                free = (free + SIDE) / STRIDE * STRIDE;
            }
        }
        return new Tiles(fallen, tiles.points + beyondTwo * beyondTwo);
    }

    @Override
    public boolean isTerminal(Tiles tiles) {
        return tiles.groups.isEmpty();
    }

    @Override
    public double payoff(Tiles tiles, int player) {
        return tiles.points + (tiles.colours[STRIDE] == 0 ? 1_000 : 0);
    }

    /** Empties the group of a square, and returns its size. */
    private static int remove(byte[] colours, int square) {
        byte colour = colours[square];
        colours[square] = 0;
        int size = 1;
        size += colours[square + 1] == colour ? remove(colours, square + 1) : 0;
        size += colours[square - 1] == colour ? remove(colours, square - 1) : 0;
        size += colours[square + STRIDE] == colour ? remove(colours, square + STRIDE) : 0;
        size += colours[square - STRIDE] == colour ? remove(colours, square - STRIDE) : 0;
        return size;
    }
}
