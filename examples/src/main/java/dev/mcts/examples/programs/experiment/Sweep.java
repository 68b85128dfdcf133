package dev.mcts.examples.programs.experiment;

import dev.mcts.examples.programs.experiment.Task.Result;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/**
 * Measures curves within an allowance of processor time.
 *
 * <p>An episode takes from microseconds to minutes, depending on the planner, the budget and the machine, so no fixed
 * count suits them all. The next batch of episodes goes to the point that has had the least time. A point starts once
 * its fewest episodes cost not much more than the others have had, so the slowest may never start.
 */
final class Sweep {
    /** How many times the others' share a new point may take to reach the fewest episodes. */
    private static final double OVERRUN = 2;

    /** The next episodes of one point, and their expected processor time. */
    private record Batch(ReturnCurve curve, Measurement point, int episodes, double seconds) {
        double turn() {
            return point.episodes() == 0 ? seconds / OVERRUN : point.seconds();
        }
    }

    private final int minEpisodes;
    private final int maxEpisodes;
    private final double allowance;
    private final long seed;
    private final DoubleSupplier clock;

    /** The allowance and the clock are in seconds. */
    Sweep(int minEpisodes, int maxEpisodes, double allowance, long seed, DoubleSupplier clock) {
        this.minEpisodes = minEpisodes;
        this.maxEpisodes = maxEpisodes;
        this.allowance = allowance;
        this.seed = seed;
        this.clock = clock;
    }

    /** Fills in the curves, and tells {@code progress} what share of the work is done. */
    void measure(List<ReturnCurve> curves, DoubleConsumer progress) {
        double wanted = (double) maxEpisodes
                * curves.stream().mapToInt(curve -> curve.points().size()).sum();
        // Loading and compiling would be charged to the first curves, and would make their later points look too slow.
        curves.forEach(curve -> curve.play(curve.points().get(0), 2, seed));
        double began = clock.getAsDouble();
        double spent = 0;
        long played = 0;
        for (var next = next(curves, allowance); next.isPresent(); next = next(curves, allowance - spent)) {
            Batch batch = next.get();
            Measurement point = batch.point();
            // Batches start at the same counts in every curve, so all planners meet the same chance.
            Result result = batch.curve().play(point, batch.episodes(), seed + ((long) point.episodes() << 32));
            double before = spent;
            spent = clock.getAsDouble() - began;
            point.add(result, spent - before);
            played += batch.episodes();
            progress.accept(Math.min(1, Math.max(spent / allowance, played / wanted)));
        }
        progress.accept(1);
    }

    /** The first point of a curve is expected to be free, so every curve gets at least that. */
    private Optional<Batch> next(List<ReturnCurve> curves, double secondsLeft) {
        return curves.stream()
                .flatMap(curve -> IntStream.range(0, curve.points().size()).mapToObj(index -> batch(curve, index)))
                .filter(batch -> batch.episodes() > 0 && Double.isFinite(batch.seconds()))
                .filter(batch -> batch.seconds() < secondsLeft || isFirstOfItsCurve(batch))
                .min(Comparator.comparingDouble(Batch::turn));
    }

    private static boolean isFirstOfItsCurve(Batch batch) {
        return batch.curve().points().get(0).episodes() == 0;
    }

    private Batch batch(ReturnCurve curve, int index) {
        Measurement point = curve.points().get(index);
        int episodes = Math.min(Math.max(minEpisodes, point.episodes() / 2), maxEpisodes - point.episodes());
        return new Batch(curve, point, episodes, episodes * curve.secondsAnEpisode(index));
    }
}
