package dev.mcts.examples.programs.go;

import dev.mcts.core.WinRate;
import dev.mcts.examples.programs.go.Fault.Kind;
import dev.mcts.examples.programs.go.Referee.Outcome;
import dev.mcts.go.Color;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** How one program has done in a match. A draw is half a win. */
final class MatchScore {
    private final String command;
    private final double[] wins = new double[2];
    private final int[] games = new int[2];
    private final Map<Kind, Integer> faults = new EnumMap<>(Kind.class);
    private Duration cpuTime = Duration.ZERO;

    MatchScore(String command) {
        this.command = command;
    }

    void add(Outcome outcome, Color color, Duration cpuTime) {
        wins[color.player()] += outcome.pointsOf(color);
        games[color.player()]++;
        this.cpuTime = this.cpuTime.plus(cpuTime);
        Fault fault = outcome.fault();
        if (fault != null && outcome.pointsOf(color) == 0) {
            faults.merge(fault.kind(), 1, Integer::sum);
        }
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%s%n  won %s: %s%n  as Black %s, as White %s%n  illegal moves %d, crashes %d, losses on time %d; %.1f CPU seconds",
                command,
                share(wins[0] + wins[1], games[0] + games[1]),
                WinRate.of(wins[0] + wins[1], games[0] + games[1]),
                share(wins[0], games[0]),
                share(wins[1], games[1]),
                faults.getOrDefault(Kind.ILLEGAL_MOVE, 0),
                faults.getOrDefault(Kind.CRASH, 0),
                faults.getOrDefault(Kind.TIME, 0),
                cpuTime.toMillis() / 1e3);
    }

    private static String share(double wins, int games) {
        return BigDecimal.valueOf(wins).stripTrailingZeros().toPlainString() + " of " + games;
    }
}
