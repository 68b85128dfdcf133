package dev.mcts.curling;

import static dev.mcts.curling.Scoreboard.MAX_POINTS;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** What each score of an end is worth to the team with the hammer. */
final class Payoffs {
    static final Payoffs POINTS = new Payoffs(points -> points);

    /** How often the hammer scores -3 to +4 in self-play. */
    private static final double[] SHARES = {0.005, 0.02, 0.16, 0.005, 0.44, 0.245, 0.095, 0.03};

    private static final int LOWEST_SCORE = -3;
    private static final double MIN_DEVIATION = 1e-6;

    private final double[] values;

    private Payoffs(IntToDoubleFunction value) {
        values = IntStream.rangeClosed(-MAX_POINTS, MAX_POINTS)
                .mapToDouble(value)
                .toArray();
    }

    /**
     * Values a score by the chance of winning the game after it. That is scaled to mean 0 and deviation 1, so that one
     * exploration constant suits every scoreboard. Where the result is all but settled, points count again.
     */
    static Payoffs forWinning(Scoreboard board) {
        int lead = board.total(board.hammer()) - board.total(1 - board.hammer());
        WinChances later = WinChances.withEndsLeft(Math.max(0, board.ends() - board.end() - 1));
        IntToDoubleFunction chance = points -> later.after(lead, points);
        double mean = expected(chance);
        double deviation = Math.sqrt(expected(points -> square(chance.applyAsDouble(points) - mean)));
        return deviation < MIN_DEVIATION
                ? POINTS
                : new Payoffs(points -> (chance.applyAsDouble(points) - mean) / deviation);
    }

    double of(int hammerPoints, int team) {
        double value = values[hammerPoints + MAX_POINTS];
        return team == MutablePosition.HAMMER ? value : 0 - value;
    }

    /** Returns the size of the largest payoff. */
    double bound() {
        return Arrays.stream(values).map(Math::abs).max().orElseThrow();
    }

    private static double expected(IntToDoubleFunction ofScore) {
        double sum = 0;
        for (int index = 0; index < SHARES.length; index++) {
            sum += SHARES[index] * ofScore.applyAsDouble(LOWEST_SCORE + index);
        }
        return sum;
    }

    private static double square(double x) {
        return x * x;
    }

    /** The hammer's chance of winning the game, by its lead, with some number of regular ends left. */
    private static final class WinChances {
        private final double[] byLead;

        private WinChances(int maxLead, IntToDoubleFunction chance) {
            byLead =
                    IntStream.rangeClosed(-maxLead, maxLead).mapToDouble(chance).toArray();
        }

        static WinChances withEndsLeft(int ends) {
            double inExtraEnd = expected(points -> points > 0 ? 1 : 0) / expected(points -> points != 0 ? 1 : 0);
            var chances = new WinChances(1, lead -> lead == 0 ? inExtraEnd : lead > 0 ? 1 : 0);
            for (int left = 1; left <= ends; left++) {
                WinChances later = chances;
                chances = new WinChances(MAX_POINTS * left + 1, lead -> expected(points -> later.after(lead, points)));
            }
            return chances;
        }

        /** Returns the chance of a team that had the hammer and a lead in the previous end, and scored so. */
        double after(int lead, int points) {
            return points > 0 ? 1 - at(-(lead + points)) : at(lead + points);
        }

        private double at(int lead) {
            return byLead[Math.max(0, Math.min(byLead.length - 1, lead + byLead.length / 2))];
        }
    }
}
