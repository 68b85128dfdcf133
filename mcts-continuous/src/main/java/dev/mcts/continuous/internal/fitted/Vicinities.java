package dev.mcts.continuous.internal.fitted;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The {@link Vicinity} of each finest cell, and a grid that leads most of the way down to it. For one or two axes. */
final class Vicinities {
    private final CellTree cells;
    private @Nullable Vicinity[] byCell = {};
    /** For each square of the grid, a cell that holds all of it. There are about as many as points. */
    private int[] shortcuts = {0};

    private int side = 1;

    Vicinities(CellTree cells) {
        this.cells = cells;
    }

    Vicinity at(double[] point) {
        int cell = cellOf(point);
        if (cell >= byCell.length) {
            byCell = Arrays.copyOf(byCell, 2 * cell + 1);
        }
        Vicinity vicinity = byCell[cell];
        if (vicinity == null) {
            vicinity = new Vicinity();
            byCell[cell] = vicinity;
        }
        return vicinity;
    }

    /** Takes a cell that has been split. */
    void drop(int cell) {
        if (cell < byCell.length) {
            byCell[cell] = null;
        }
    }

    private int cellOf(double[] point) {
        while (shortcuts.length < cells.size()) {
            side *= 2;
            shortcuts = new int[point.length == 1 ? side : side * side];
        }
        int square = point.length == 1 ? column(point[0]) : column(point[0]) * side + column(point[1]);
        int cell = shortcuts[square];
        for (boolean holdsSquare = true; cells.isSplit(cell); ) {
            double line = cells.cut(cell) * side;
            holdsSquare &= line == (int) line;
            cell = cells.child(cell, point, 0);
            if (holdsSquare) {
                shortcuts[square] = cell;
            }
        }
        return cell;
    }

    private int column(double coordinate) {
        return Math.max(0, Math.min(side - 1, (int) (coordinate * side)));
    }
}
