package dev.mcts.examples.experiment;

import dev.mcts.examples.experiment.Task.Result;
import java.util.List;

/** One line of a chart: a contender's results on a task at rising budgets. It is filled in point by point. */
record Curve(
        Task<?, ?> task,
        Knowledge knowledge,
        Contender contender,
        Axis axis,
        List<Double> budgets,
        List<Point> points) {
    /** A measured budget, and the processor time that one episode of it took. */
    record Point(double budget, Result result, double secondsAnEpisode) {}

    int pointsLeft() {
        return budgets.size() - points.size();
    }

    double nextBudget() {
        return budgets.get(points.size());
    }

    /** Returns the expected processor time of an episode at the next budget; 0 until a point has been measured. */
    double nextSecondsAnEpisode() {
        if (points.isEmpty()) {
            return 0;
        }
        Point last = points.get(points.size() - 1);
        // A time budget below the cost of one simulation is overrun, so the next one starts from the time spent.
        double spent = axis == Axis.MILLISECONDS ? Math.max(last.budget, last.result.milliseconds()) : last.budget;
        return last.secondsAnEpisode * Math.max(1, nextBudget() / spent);
    }
}
