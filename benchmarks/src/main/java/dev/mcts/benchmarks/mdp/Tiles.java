package dev.mcts.benchmarks.mdp;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Mdp;
import dev.mcts.api.Step;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** 2048 on three by three squares, where few states are met twice. A board lists the exponents of its tiles by rows. */
final class Tiles implements Mdp<List<Integer>, Integer> {
    static final List<Integer> START = List.of(1, 1, 0, 0, 0, 0, 0, 0, 0);

    @Override
    public ActionSpace<Integer> actions(List<Integer> board) {
        return ActionSpace.of(IntStream.range(0, 4)
                .filter(side -> canSlide(board, side))
                .boxed()
                .toList());
    }

    @Override
    public Step<List<Integer>> step(List<Integer> board, Integer side, UniformRandomProvider rng) {
        Integer[] next = new Integer[9];
        Arrays.fill(next, 0);
        int points = 0;
        for (int line = 0; line < 3; line++) {
            int open = 0;
            for (int place = 0; place < 3; place++) {
                int tile = board.get(square(side, line, place));
                if (tile > 0 && next[square(side, line, open)] == tile) {
                    next[square(side, line, open++)] = tile + 1;
                    points += 2 << tile;
                } else if (tile > 0) {
                    open += next[square(side, line, open)] > 0 ? 1 : 0;
                    next[square(side, line, open)] = tile;
                }
            }
        }
        int spawned;
        do {
            spawned = rng.nextInt(9);
        } while (next[spawned] > 0);
        next[spawned] = rng.nextInt(10) == 0 ? 2 : 1;
        return new Step<>(List.of(next), points);
    }

    @Override
    public boolean isTerminal(List<Integer> board) {
        return IntStream.range(0, 4).noneMatch(side -> canSlide(board, side));
    }

    private static boolean canSlide(List<Integer> board, int side) {
        for (int line = 0; line < 3; line++) {
            for (int place = 1; place < 3; place++) {
                int tile = board.get(square(side, line, place));
                int ahead = board.get(square(side, line, place - 1));
                if (tile > 0 && (ahead == 0 || ahead == tile)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Counts a line's places from the side that tiles slide to. */
    private static int square(int side, int line, int place) {
        int along = side % 2 == 0 ? place : 2 - place;
        return side < 2 ? 3 * line + along : 3 * along + line;
    }
}
