package dev.mcts.benchmarks.continuous;

import dev.mcts.examples.problems.Heading;
import dev.mcts.examples.problems.TreasureHunt;
import dev.mcts.examples.problems.TreasureHunt.Place;
import java.util.List;

/** The optimal values of a Treasure Hunt with listed headings and no time limit, by value iteration on a fine grid. */
public final class TreasureOptimum {
    private static final int CELLS_PER_UNIT = 20;

    /** The grid reaches beyond the field, as a step does before the fence stops it. */
    private static final int MARGIN = 2;

    private static final double STEP_COST = 0.001;

    private final TreasureHunt hunt;
    private final List<Heading> headings;

    /** For each corner of the grid, the integral of the value over all that lies to its south-west. */
    private double[][] integrals;

    public TreasureOptimum(TreasureHunt hunt) {
        this.hunt = hunt;
        headings = hunt.actions(TreasureHunt.START).listed();
        int cells = (hunt.size() + 2 * MARGIN) * CELLS_PER_UNIT;
        integrals = new double[cells + 1][cells + 1];
        for (int stepsLeft = 0; stepsLeft < hunt.timeLimit(); stepsLeft++) {
            double[][] next = new double[cells + 1][cells + 1];
            for (int column = 0; column < cells; column++) {
                for (int row = 0; row < cells; row++) {
                    double own = worthOfArriving(centreOf(column), centreOf(row)) / (CELLS_PER_UNIT * CELLS_PER_UNIT);
                    next[column + 1][row + 1] = own + next[column][row + 1] + next[column + 1][row] - next[column][row];
                }
            }
            integrals = next;
        }
    }

    public double value(Place place) {
        return value(place.x(), place.y());
    }

    /** Returns what a heading loses against the best one, on average. */
    public double regret(Place place, Heading heading) {
        return value(place) - value(place.x(), place.y(), heading);
    }

    private double centreOf(int cell) {
        return Math.max(0, Math.min(hunt.size(), (cell + 0.5) / CELLS_PER_UNIT - MARGIN));
    }

    private double worthOfArriving(double x, double y) {
        return hunt.isTreasure(x, y) ? 1 : hunt.isHole(x, y) ? -0.5 : value(x, y);
    }

    private double value(double x, double y) {
        double best = Double.NEGATIVE_INFINITY;
        for (Heading heading : headings) {
            best = Math.max(best, value(x, y, heading));
        }
        return best;
    }

    /** A step lands anywhere in a square of side 1. */
    private double value(double x, double y, Heading heading) {
        double west = x + heading.east() - 0.5;
        double south = y + heading.north() - 0.5;
        return integral(west + 1, south + 1)
                - integral(west, south + 1)
                - integral(west + 1, south)
                + integral(west, south)
                - STEP_COST;
    }

    private double integral(double x, double y) {
        double across = (x + MARGIN) * CELLS_PER_UNIT;
        double up = (y + MARGIN) * CELLS_PER_UNIT;
        int column = (int) across;
        int row = (int) up;
        double below =
                integrals[column][row] + (across - column) * (integrals[column + 1][row] - integrals[column][row]);
        double above = integrals[column][row + 1]
                + (across - column) * (integrals[column + 1][row + 1] - integrals[column][row + 1]);
        return below + (up - row) * (above - below);
    }
}
