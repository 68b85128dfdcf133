package dev.mcts.go;

import dev.mcts.go.internal.board.Points;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A point of the board, or a pass. There is one instance of each, so {@code ==} compares them. It prints as in GTP:
 * columns are A to T without I, and row 1 is at the bottom.
 */
public final class Vertex {
    /** The move that places no stone. */
    public static final Vertex PASS = new Vertex(Points.PASS);

    static final String COLUMNS = "ABCDEFGHJKLMNOPQRST";

    private static final Pattern NAME = Pattern.compile("([A-HJ-T])(1[0-9]|0?[1-9])", Pattern.CASE_INSENSITIVE);
    private static final Vertex[] BY_POINT = new Vertex[Points.COUNT];

    static {
        for (int point = 0; point < Points.COUNT; point++) {
            BY_POINT[point] = point == Points.PASS ? PASS : new Vertex(point);
        }
    }

    private final int point;

    private Vertex(int point) {
        this.point = point;
    }

    /**
     * Returns the point in a column and row, both counted from 0 at the bottom left.
     *
     * @throws IllegalArgumentException if either is outside 0 to 18
     */
    public static Vertex at(int column, int row) {
        if (Math.min(column, row) < 0 || Math.max(column, row) >= Points.MAX_SIZE) {
            throw new IllegalArgumentException(
                    "column and row must be from 0 to 18, but were " + column + " and " + row);
        }
        return BY_POINT[Points.at(column, row)];
    }

    /**
     * Returns the vertex with a name such as {@code D4} or {@code pass}, in any letter case.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static Vertex parse(String name) {
        if (name.toLowerCase(Locale.ROOT).equals("pass")) {
            return PASS;
        }
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            throw new IllegalArgumentException("a vertex is A1 to T19 without I, or pass, but was \"" + name + "\"");
        }
        return at(COLUMNS.indexOf(Character.toUpperCase(name.charAt(0))), Integer.parseInt(parts.group(2)) - 1);
    }

    /**
     * Returns the points of the rectangle with two opposite corners, row by row from the bottom left.
     *
     * @throws IllegalArgumentException if a corner is a pass
     */
    public static List<Vertex> rectangle(Vertex from, Vertex to) {
        List<Vertex> points = new ArrayList<>();
        for (int row = Math.min(from.row(), to.row()); row <= Math.max(from.row(), to.row()); row++) {
            int last = Math.max(from.column(), to.column());
            for (int column = Math.min(from.column(), to.column()); column <= last; column++) {
                points.add(at(column, row));
            }
        }
        return List.copyOf(points);
    }

    static Vertex ofPoint(int point) {
        return BY_POINT[point];
    }

    int point() {
        return point;
    }

    /** Returns whether this is {@link #PASS}. */
    public boolean isPass() {
        return point == Points.PASS;
    }

    /** Returns the column, counted from 0 at the left, or -1 for a pass. */
    public int column() {
        return Points.column(point);
    }

    /** Returns the row, counted from 0 at the bottom, or -1 for a pass. */
    public int row() {
        return Points.row(point);
    }

    /** Returns the key under which a rollout traces this move for RAVE: below 400, and negative for a pass. */
    public int key() {
        return key(point);
    }

    static int key(int point) {
        return point - 1;
    }

    /** Returns a hash code that is the same on every run. */
    @Override
    public int hashCode() {
        return point;
    }

    @Override
    public String toString() {
        return isPass() ? "pass" : COLUMNS.charAt(column()) + Integer.toString(row() + 1);
    }
}
