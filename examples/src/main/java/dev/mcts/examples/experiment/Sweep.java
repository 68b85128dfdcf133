package dev.mcts.examples.experiment;

import dev.mcts.examples.cli.Clocks;
import dev.mcts.examples.experiment.Curve.Point;
import dev.mcts.examples.experiment.Task.Result;
import java.util.ArrayList;
import java.util.List;

/**
 * Measures curves within an allowance of processor time.
 *
 * <p>An episode takes from microseconds to minutes, depending on the planner, the budget and the machine, so no fixed
 * count suits them all. Each point gets an equal share of the time that is left, and plays as many episodes as fit. The
 * cheap points come first, and what they do not use passes to the dear ones. A curve ends where its share no longer
 * buys the fewest episodes worth plotting.
 */
final class Sweep {
    /** How far one point may overrun its share to reach the fewest episodes. */
    private static final double OVERRUN = 3;
    /** The clock is coarse, so a short trial is not trusted to predict one more than this many times longer. */
    private static final double MAX_GROWTH = 30;

    private final int minEpisodes;
    private final int maxEpisodes;
    private final double seconds;
    private final long seed;

    Sweep(int minEpisodes, int maxEpisodes, double seconds, long seed) {
        this.minEpisodes = minEpisodes;
        this.maxEpisodes = maxEpisodes;
        this.seconds = seconds;
        this.seed = seed;
    }

    /** Fills in the curves, and runs {@code progress} for each point that is measured or given up. */
    void measure(List<Curve> curves, Runnable progress) {
        double deadline = Clocks.processSeconds() + seconds;
        List<Curve> open = new ArrayList<>(curves);
        while (!open.isEmpty()) {
            for (Curve curve : List.copyOf(open)) {
                double share = Math.max(0, deadline - Clocks.processSeconds())
                        / open.stream().mapToInt(Curve::pointsLeft).sum();
                boolean affordable = minEpisodes * curve.nextSecondsAnEpisode() <= OVERRUN * share;
                if (affordable) {
                    curve.points().add(measureNext(curve, share));
                    progress.run();
                }
                if (!affordable || curve.pointsLeft() == 0) {
                    open.remove(curve);
                    for (int point = 0; point < curve.pointsLeft(); point++) {
                        progress.run();
                    }
                }
            }
        }
    }

    private Point measureNext(Curve curve, double share) {
        double budget = curve.nextBudget();
        double deadline = Clocks.processSeconds() + share;
        double expected = curve.nextSecondsAnEpisode();
        // Costs can grow faster than budgets, so the first trial aims low.
        int episodes = expected == 0 ? minEpisodes : allowed(0.1 * share / expected);
        while (true) {
            double began = Clocks.processSeconds();
            Result result = curve.task()
                    .play(curve.contender(), curve.knowledge(), curve.axis().budget(budget), episodes, seed);
            double ended = Clocks.processSeconds();
            double secondsAnEpisode = Math.max(ended - began, 0.005) / episodes;
            int more = allowed(Math.min(MAX_GROWTH * episodes, (deadline - ended) / secondsAnEpisode));
            if (more <= episodes || (more < 1.5 * episodes && more < maxEpisodes)) {
                return new Point(budget, result, secondsAnEpisode);
            }
            episodes = more;
        }
    }

    private int allowed(double episodes) {
        return (int) Math.max(minEpisodes, Math.min(maxEpisodes, episodes));
    }
}
