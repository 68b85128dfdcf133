package dev.mcts.go.sgf;

import dev.mcts.go.Vertex;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** SGF's names for points: a letter for the column and one for the row, from {@code aa} at the top left. */
final class SgfPoints {
    private static final int LONGEST_QUOTE = 20;

    private SgfPoints() {}

    static String format(Vertex vertex, int size) {
        return vertex.isPass() ? "" : (char) ('a' + vertex.column()) + "" + (char) ('a' + size - 1 - vertex.row());
    }

    static Vertex move(SgfNode node, String name, int size) {
        String value = node.value(name).orElseThrow().strip();
        return value.isEmpty() || value.equals("tt") ? Vertex.PASS : point(node, name, value, size);
    }

    static List<Vertex> list(SgfNode node, String name, int size) {
        Set<Vertex> points = new LinkedHashSet<>();
        for (List<String> corners : new LinkedHashSet<>(node.composedValues(name))) {
            if (corners.size() == 1 && corners.get(0).isBlank()) {
                continue;
            }
            Vertex a = point(node, name, corners.get(0).strip(), size);
            Vertex b = point(node, name, corners.get(corners.size() - 1).strip(), size);
            for (int row = Math.max(a.row(), b.row()); row >= Math.min(a.row(), b.row()); row--) {
                for (int column = Math.min(a.column(), b.column());
                        column <= Math.max(a.column(), b.column());
                        column++) {
                    points.add(Vertex.at(column, row));
                }
            }
        }
        return List.copyOf(points);
    }

    private static Vertex point(SgfNode node, String name, String value, int size) {
        if (value.length() != 2 || !value.chars().allMatch(c -> c >= 'a' && c < 'a' + size)) {
            throw node.fault(quote(name, value) + " is not a point of a board of size " + size);
        }
        return Vertex.at(value.charAt(0) - 'a', size - 1 - (value.charAt(1) - 'a'));
    }

    /** Returns a property for a message: short, and on one line. */
    static String quote(String name, String value) {
        String shown = value.length() > LONGEST_QUOTE ? value.substring(0, LONGEST_QUOTE) + "..." : value;
        return name + "[" + shown.replace('\n', ' ') + "]";
    }
}
