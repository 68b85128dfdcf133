package dev.mcts.examples.programs.experiment;

import dev.mcts.examples.programs.experiment.Task.Result;
import java.util.List;

/** One line of a chart: a contender on a task at rising budgets. */
record ReturnCurve(Task<?, ?> task, Reuse knowledge, Contender contender, Axis axis, List<Measurement> points) {
    /** Returns a curve whose points have no episodes yet. */
    static ReturnCurve over(List<Double> budgets, Task<?, ?> task, Reuse knowledge, Contender contender, Axis axis) {
        return new ReturnCurve(
                task,
                knowledge,
                contender,
                axis,
                budgets.stream().map(Measurement::new).toList());
    }

    List<Measurement> measured() {
        return points.stream().filter(point -> point.episodes() > 0).toList();
    }

    Result play(Measurement point, int episodes, long seed) {
        return task.play(contender, knowledge, axis.budget(point.budget()), episodes, seed);
    }

    /** Returns the expected processor time of one more episode at a point, which is infinite until there is a guide. */
    double secondsAnEpisode(int index) {
        Measurement point = points.get(index);
        if (point.episodes() > 0 || index == 0) {
            return point.secondsAnEpisode();
        }
        Measurement before = points.get(index - 1);
        if (before.episodes() == 0) {
            return Double.POSITIVE_INFINITY;
        }
        // A time budget below the cost of one simulation is overrun, so the next one starts from the time spent.
        double spent = axis == Axis.MILLISECONDS ? Math.max(before.budget(), before.milliseconds()) : before.budget();
        return before.secondsAnEpisode() * Math.max(1, point.budget() / spent);
    }
}
