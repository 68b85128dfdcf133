package dev.mcts.examples.programs.curling;

import dev.mcts.api.Budget;
import dev.mcts.curling.Curling;
import dev.mcts.curling.Position;
import dev.mcts.curling.Scoreboard;
import dev.mcts.curling.Shot;
import dev.mcts.examples.programs.cli.CpuTime;
import dev.mcts.examples.programs.curling.Skip.Call;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/**
 * One independent sample of a match between sides 0 and 1. The referee and each search have their own random numbers,
 * all from the trial's seed, so a match repeats on any number of threads.
 */
final class Trial {
    private static final Curling GAME = Curling.STANDARD;
    private static final int EXECUTIONS = 500;

    private final List<Player> players;
    private final List<Budget> budgets;
    private final UniformRandomProvider seeds;
    private final UniformRandomProvider referee;
    private final long[] nanos = new long[2];
    private final int[] shots = new int[2];
    private final List<Integer> hammerPoints = new ArrayList<>();
    private final List<Delivery> shown = new ArrayList<>();

    Trial(List<Player> players, List<Budget> budgets, long seed) {
        this.players = players;
        this.budgets = budgets;
        seeds = RandomSource.SPLIT_MIX_64.create(seed);
        referee = RandomSource.SPLIT_MIX_64.create(seeds.nextLong());
    }

    /**
     * What a trial found.
     *
     * @param values side 0's results; the trial's sample is their mean
     * @param shown the shots to draw: the first end, or each side's last shot
     */
    record Result(List<Double> values, List<Integer> hammerPoints, List<Double> secondsAShot, List<Delivery> shown) {
        double sample() {
            return values.stream().mapToDouble(value -> value).average().orElseThrow();
        }
    }

    /** How an end finished, with the shot as it was intended and the hammer's points. */
    private record End(Position beforeLastShot, Shot lastShot, int points) {}

    /**
     * Plays an end for points with the hammer, and then one without. Each counts as what its last shot scores on
     * average, which has the same mean as what it did score, and about 40% less variance.
     */
    Result pairOfEnds() {
        End with = playEnd(GAME, 0);
        End without = playEnd(GAME, 1);
        return result(List.of(
                expectedPoints(with.beforeLastShot(), with.lastShot(), seeds.nextLong()),
                -expectedPoints(without.beforeLastShot(), without.lastShot(), seeds.nextLong())));
    }

    /** Plays a game, which is worth 1 if it is won and a half if it is drawn. */
    Result game(int ends, int firstHammer) {
        Scoreboard board = Scoreboard.of(ends, 0, firstHammer, 0, 0);
        while (!board.isOver()) {
            board = board.after(playEnd(GAME.toWin(board), board.hammer()).points());
        }
        return result(
                List.of(board.winner().isEmpty() ? 0.5 : 1 - board.winner().getAsInt()));
    }

    /** Lets both sides choose the last shot of an end that the policy played, and compares their expected points. */
    Result lastShot() {
        Position position = Position.START;
        while (position.shot() < Position.SHOTS - 1) {
            position = GAME.next(position, GAME.policy().choose(position, referee), referee);
        }
        // Both choices suffer the same errors, so that luck cancels.
        long errors = seeds.nextLong();
        return result(List.of(expectedPoints(position, chooseLastShot(0, position), errors)
                - expectedPoints(position, chooseLastShot(1, position), errors)));
    }

    private Shot chooseLastShot(int side, Position position) {
        Call call = think(side, newSkip(side, GAME), position);
        shown.add(new Delivery(position, players.get(side) + ": " + call.description(), call.shot()));
        return call.shot();
    }

    private static double expectedPoints(Position position, Shot shot, long errors) {
        UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(errors);
        double points = 0;
        for (int execution = 0; execution < EXECUTIONS; execution++) {
            points += GAME.execute(position, GAME.noise(position.shot()).perturb(shot, rng))
                    .position()
                    .score();
        }
        return points / EXECUTIONS;
    }

    private End playEnd(Curling game, int hammer) {
        List<Skip> skips = List.of(newSkip(0, game), newSkip(1, game));
        Position position = Position.START;
        while (true) {
            int side = game.player(position) == 1 ? hammer : 1 - hammer;
            Call call = think(side, skips.get(side), position);
            Shot thrown = game.noise(position.shot()).perturb(call.shot(), referee);
            if (hammerPoints.isEmpty()) {
                shown.add(new Delivery(position, call.description(), thrown));
            }
            Position after = game.execute(position, thrown).position();
            if (after.isOver()) {
                hammerPoints.add(after.score());
                return new End(position, call.shot(), after.score());
            }
            position = after;
        }
    }

    private Skip newSkip(int side, Curling game) {
        return players.get(side).newSkip(game, seeds.nextLong());
    }

    private Call think(int side, Skip skip, Position position) {
        long start = CpuTime.threadNanos();
        Call call = skip.call(position, budgets.get(side));
        nanos[side] += CpuTime.threadNanos() - start;
        shots[side]++;
        return call;
    }

    private Result result(List<Double> values) {
        return new Result(values, hammerPoints, List.of(nanos[0] / 1e9 / shots[0], nanos[1] / 1e9 / shots[1]), shown);
    }
}
