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

/** A rectangle of the field, by its lower left corner, with what the state tree expects there and where it would head. */
record TreasureCell(double x, double y, double width, double height, double value, Heading heading) {
    /** Returns rectangles that tile the field, read from a state tree by searches that simulate nothing. */
    static List<TreasureCell> learnedBy(Planner<Place, Heading> stateTree, int size) {
        List<TreasureCell> cells = new ArrayList<>();
        collect(stateTree, 0, 0, size, size, cells);
        return cells;
    }

    private static void collect(
            Planner<Place, Heading> stateTree,
            double x,
            double y,
            double width,
            double height,
            List<TreasureCell> cells) {
        Decision<Heading> decision =
                stateTree.search(new Place(x + width / 2, y + height / 2, 0, false), Budget.simulations(0));
        Box cell =
                decision.detail(MemoryReport.class).flatMap(MemoryReport::cell).orElseThrow();
        boolean isTooWide = cell.high(0) - cell.low(0) < 0.75 * width;
        boolean isTooHigh = cell.high(1) - cell.low(1) < 0.75 * height;
        if (isTooWide && (width >= height || !isTooHigh)) {
            collect(stateTree, x, y, width / 2, height, cells);
            collect(stateTree, x + width / 2, y, width / 2, height, cells);
        } else if (isTooHigh) {
            collect(stateTree, x, y, width, height / 2, cells);
            collect(stateTree, x, y + height / 2, width, height / 2, cells);
        } else {
            cells.add(new TreasureCell(x, y, width, height, decision.value(), decision.action()));
        }
    }
}
