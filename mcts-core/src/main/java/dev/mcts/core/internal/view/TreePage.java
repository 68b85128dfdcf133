package dev.mcts.core.internal.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes a copied tree as one page: the nodes as a flat JSON list, and the style and script that show them. */
public final class TreePage {
    private TreePage() {}

    public static String render(List<ViewNode> nodes) {
        // The nodes go in last, so that no user's text is taken for a placeholder.
        return resource("tree-view.html")
                .replace("/*STYLE*/", resource("tree-view.css"))
                .replace("/*SCRIPT*/", resource("tree-view.js"))
                .replace("/*NODES*/", json(nodes));
    }

    private static String json(List<ViewNode> nodes) {
        List<List<Integer>> children = ViewNode.children(nodes);
        StringJoiner list = new StringJoiner(",\n", "[\n", "\n]");
        for (int place = 0; place < nodes.size(); place++) {
            ViewNode node = nodes.get(place);
            list.add("{\"parent\":" + (place == 0 ? "null" : node.parent())
                    + ",\"action\":" + text(node.action())
                    + ",\"state\":" + text(node.state())
                    + ",\"player\":" + node.numbers().player()
                    + ",\"visits\":" + node.numbers().visits()
                    + ",\"value\":" + number(node.numbers().value())
                    + ",\"prior\":" + number(node.numbers().prior())
                    + ",\"proven\":" + node.numbers().isProven()
                    + ",\"principal\":" + node.isPrincipal()
                    + ",\"omitted\":"
                    + (node.allChildren() - children.get(place).size()) + "}");
        }
        return list.toString();
    }

    private static String number(double value) {
        return Double.isNaN(value) ? "null" : Double.toString(value);
    }

    private static String text(@Nullable Object object) {
        return object == null ? "null" : quoted(TreeText.of(object));
    }

    /** With no {@code <} left, nothing can end the script element that holds the list. */
    private static String quoted(String text) {
        String escaped = text.replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replace("\n", "\\n")
                .replace("\t", "\\t")
                .replace("<", "\\u003c");
        return '"' + escaped + '"';
    }

    private static String resource(String name) {
        try (InputStream in = requireNonNull(TreePage.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
