package dev.mcts.examples.programs.go;

import dev.mcts.go.Color;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * One side of a match. Its process stays for the next game, so that no start-up or cold compiler counts against a
 * clock, unless the game ended in a fault or the command holds the game's seed.
 */
final class MatchPlayer implements AutoCloseable {
    private static final String SEED = "{seed}";

    private final String template;
    private final Path log;
    private final MatchScore standing;
    private @Nullable GtpProcess process;
    private Duration cpuTimeCounted = Duration.ZERO;

    /** The program's standard error is added to the log. */
    MatchPlayer(String template, Path log) {
        this.template = template;
        this.log = log;
        standing = new MatchScore(template);
    }

    String command(long seed) {
        return template.replace(SEED, Long.toString(seed));
    }

    MatchScore standing() {
        return standing;
    }

    /** Returns the program for the game with a seed, starting it if it does not run. */
    GtpProcess program(long seed) {
        if (process == null) {
            process = new GtpProcess(command(seed), log);
            cpuTimeCounted = Duration.ZERO;
        }
        return process;
    }

    /** Counts a game that the program played with a colour. */
    void finish(Referee.Outcome outcome, Color color) {
        Duration cpuTime = process == null ? Duration.ZERO : process.cpuTime();
        // A process that has died reports no time at all.
        Duration spent = cpuTime.compareTo(cpuTimeCounted) > 0 ? cpuTime.minus(cpuTimeCounted) : Duration.ZERO;
        cpuTimeCounted = cpuTimeCounted.plus(spent);
        standing.add(outcome, color, spent);
        if (outcome.fault() != null || template.contains(SEED)) {
            close();
        }
    }

    @Override
    public void close() {
        if (process != null) {
            process.close();
            process = null;
        }
    }
}
