package dev.mcts.examples.experiment;

import dev.mcts.examples.experiment.Task.Result;
import java.util.List;

/** One line of a chart: a contender on a task at rising budgets. */
record Curve(Task<?, ?> task, Knowledge knowledge, Contender contender, Axis axis, List<Point> points) {
    /** Returns a curve whose points have no episodes yet. */
    static Curve over(List<Double> budgets, Task<?, ?> task, Knowledge knowledge, Contender contender, Axis axis) {
        return new Curve(
                task,
                knowledge,
                contender,
                axis,
                budgets.stream().map(Point::new).toList());
    }

    List<Point> measured() {
        return points.stream().filter(point -> point.episodes() > 0).toList();
    }

    Result play(Point point, int episodes, long seed) {
        return task.play(contender, knowledge, axis.budget(point.budget()), episodes, seed);
    }

    /** Returns the expected processor time of one more episode at a point, which is infinite until there is a guide. */
    double secondsAnEpisode(int index) {
        Point point = points.get(index);
        if (point.episodes() > 0 || index == 0) {
            return point.secondsAnEpisode();
        }
        Point before = points.get(index - 1);
        if (before.episodes() == 0) {
            return Double.POSITIVE_INFINITY;
        }
        // A time budget below the cost of one simulation is overrun, so the next one starts from the time spent.
        double spent = axis == Axis.MILLISECONDS ? Math.max(before.budget(), before.milliseconds()) : before.budget();
        return before.secondsAnEpisode() * Math.max(1, point.budget() / spent);
    }
}
