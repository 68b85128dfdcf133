package dev.mcts.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.mcts.core.TreeView.Node;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.StringJoiner;

/** Writes a {@link TreeView} as one page: the nodes as a flat JSON list, and the style and script that show them. */
final class TreePage {
    private TreePage() {}

    static String render(TreeView view) {
        // The nodes go in last, so that no user's text is taken for a placeholder.
        return resource("tree-view.html")
                .replace("/*STYLE*/", resource("tree-view.css"))
                .replace("/*SCRIPT*/", resource("tree-view.js"))
                .replace("/*NODES*/", json(view));
    }

    private static String json(TreeView view) {
        IdentityHashMap<Node, Integer> parents = new IdentityHashMap<>();
        StringJoiner list = new StringJoiner(",\n", "[\n", "\n]");
        for (int index = 0; index < view.nodes().size(); index++) {
            Node node = view.nodes().get(index);
            for (Node child : node.children()) {
                parents.put(child, index);
            }
            list.add("{\"parent\":" + parents.get(node)
                    + ",\"action\":" + text(node.action())
                    + ",\"state\":" + text(node.state())
                    + ",\"player\":" + node.player()
                    + ",\"visits\":" + node.visits()
                    + ",\"value\":" + number(node.value())
                    + ",\"prior\":" + number(node.prior())
                    + ",\"proven\":" + node.isProven()
                    + ",\"principal\":" + node.isPrincipal()
                    + ",\"omitted\":" + node.omittedChildren() + "}");
        }
        return list.toString();
    }

    private static String number(double value) {
        return Double.isNaN(value) ? "null" : Double.toString(value);
    }

    private static String text(Optional<?> object) {
        return object.map(TreeText::of).map(TreePage::quoted).orElse("null");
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
