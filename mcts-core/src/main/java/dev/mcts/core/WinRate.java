package dev.mcts.core;

import dev.mcts.api.internal.Checks;
import java.util.Arrays;
import java.util.Locale;

/** A share of games won, with its 95% Wilson interval. A draw counts as half a win. */
public final class WinRate {
    private static final double Z = 1.959964;

    private final double rate;
    /** As many independent games would say as much. */
    private final double games;

    private WinRate(double rate, double games) {
        this.rate = rate;
        this.games = games;
    }

    /**
     * Returns the rate of independent games.
     *
     * @throws IllegalArgumentException if {@code wins} is not from 0 to {@code games}
     */
    public static WinRate of(double wins, int games) {
        Checks.require(wins >= 0 && wins <= games, "wins", "from 0 to " + games, wins);
        return new WinRate(wins / games, games);
    }

    /**
     * Takes each round's share. The games of a round have one opening, so only rounds are independent, and the less they
     * vary the more they say. One imagined round of the widest spread keeps a few equal ones from seeming certain.
     */
    static WinRate ofRounds(double[] shares) {
        double rate = Arrays.stream(shares).average().orElseThrow();
        double widest = rate * (1 - rate);
        double squares = Arrays.stream(shares)
                .map(share -> (share - rate) * (share - rate))
                .sum();
        double rounds = shares.length;
        return new WinRate(rate, widest == 0 ? rounds : rounds * rounds * widest / (squares + widest));
    }

    /** Returns the share in [0, 1], or NaN of no games. */
    public double rate() {
        return rate;
    }

    /** Returns the lower end of the 95% interval. */
    public double low() {
        return rate == 0 || games == 0 ? 0 : bound(-Z);
    }

    /** Returns the upper end of the 95% interval. */
    public double high() {
        return rate == 1 || games == 0 ? 1 : bound(Z);
    }

    /** Returns a text such as {@code 60.0% (95% interval 50.2% to 69.1%)}. */
    @Override
    public String toString() {
        return games == 0
                ? "no games"
                : String.format(
                        Locale.ROOT, "%.1f%% (95%% interval %.1f%% to %.1f%%)", 100 * rate, 100 * low(), 100 * high());
    }

    private double bound(double z) {
        return (rate * games + z * z / 2 + z * Math.sqrt(games * rate * (1 - rate) + z * z / 4)) / (games + z * z);
    }
}
