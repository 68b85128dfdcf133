package dev.mcts.examples.programs.demo;

import dev.mcts.api.Box;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.continuous.MemoryReport;
import dev.mcts.examples.problems.Heading;
import dev.mcts.examples.problems.TreasureHunt.Place;
import java.util.ArrayList;
import java.util.List;

/** A square of the field, by its lower left corner, with what the state tree expects there and where it would head. */
record TreasureCell(double x, double y, double side, double value, Heading heading) {
    /** Cells stop at this share of the field's side, since finer ones would not show in a picture. */
    private static final double FINEST = 1.0 / 64;

    /** Returns squares that tile the field, read from a state tree by searches that simulate nothing. */
    static List<TreasureCell> learnedBy(Planner<Place, Heading> stateTree, int size) {
        List<TreasureCell> cells = new ArrayList<>();
        collect(stateTree, 0, 0, size, FINEST * size, cells);
        return cells;
    }

    private static void collect(
            Planner<Place, Heading> stateTree,
            double x,
            double y,
            double side,
            double finest,
            List<TreasureCell> cells) {
        double half = side / 2;
        double[][] quarters = {{x, y}, {x + half, y}, {x, y + half}, {x + half, y + half}};
        boolean isSplit = false;
        for (double[] corner : quarters) {
            Box finestThere = recall(stateTree, corner[0], corner[1], half)
                    .detail(MemoryReport.class)
                    .flatMap(MemoryReport::cell)
                    .orElseThrow();
            isSplit |= finestThere.high(0) - finestThere.low(0) < 0.75 * side;
        }
        if (isSplit && side > finest) {
            for (double[] corner : quarters) {
                collect(stateTree, corner[0], corner[1], half, finest, cells);
            }
        } else {
            Decision<Heading> decision = recall(stateTree, x, y, side);
            cells.add(new TreasureCell(x, y, side, decision.value(), decision.action()));
        }
    }

    private static Decision<Heading> recall(Planner<Place, Heading> stateTree, double x, double y, double side) {
        return stateTree.search(new Place(x + side / 2, y + side / 2, 0, false), Budget.simulations(0));
    }
}
