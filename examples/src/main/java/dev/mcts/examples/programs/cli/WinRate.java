package dev.mcts.examples.programs.cli;

import java.util.Locale;

/** A share of games won, with its 95% Wilson interval. A draw may count as half a win. */
public record WinRate(double wins, int games) {
    private static final double Z = 1.959964;

    public WinRate {
        if (!(wins >= 0 && wins <= games)) {
            throw new IllegalArgumentException("wins must be from 0 to " + games + ", but was " + wins);
        }
    }

    /** Returns the share in [0, 1], or NaN of no games. */
    public double rate() {
        return wins / games;
    }

    public double low() {
        return wins == 0 ? 0 : bound(-Z);
    }

    public double high() {
        return wins == games ? 1 : bound(Z);
    }

    @Override
    public String toString() {
        return games == 0
                ? "no games"
                : String.format(
                        Locale.ROOT,
                        "%.1f%% (95%% interval %.1f%% to %.1f%%)",
                        100 * rate(),
                        100 * low(),
                        100 * high());
    }

    private double bound(double z) {
        return (wins + z * z / 2 + z * Math.sqrt(wins * (1 - rate()) + z * z / 4)) / (games + z * z);
    }
}
