package dev.mcts.examples.programs.experiment;

import dev.mcts.core.Estimate;
import dev.mcts.examples.programs.experiment.Task.Result;
import java.util.Arrays;
import java.util.stream.DoubleStream;

/** One budget of a curve, and the episodes played at it so far. */
final class Measurement {
    private final double budget;
    private double[] returns = {};
    private double simulations;
    private double milliseconds;
    private double seconds;
    private double secondsAnEpisode;

    Measurement(double budget) {
        this.budget = budget;
    }

    /** Adds a batch of episodes, which took this much processor time. */
    void add(Result batch, double batchSeconds) {
        int added = batch.returns().size();
        returns = DoubleStream.concat(
                        Arrays.stream(returns), batch.returns().stream().mapToDouble(x -> x))
                .toArray();
        simulations += (batch.simulations() - simulations) * added / returns.length;
        milliseconds += (batch.milliseconds() - milliseconds) * added / returns.length;
        seconds += batchSeconds;
        // The latest batch is the best guide, since the first ones also pay for compiling.
        secondsAnEpisode = batchSeconds / added;
    }

    double budget() {
        return budget;
    }

    int episodes() {
        return returns.length;
    }

    Estimate meanReturn() {
        return Estimate.of(returns);
    }

    /** Returns the mean simulations of a step. */
    double simulations() {
        return simulations;
    }

    /** Returns the mean processor time of a step. */
    double milliseconds() {
        return milliseconds;
    }

    /** Returns the processor time of all the episodes. */
    double seconds() {
        return seconds;
    }

    double secondsAnEpisode() {
        return secondsAnEpisode;
    }
}
