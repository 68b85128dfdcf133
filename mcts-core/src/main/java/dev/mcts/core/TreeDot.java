package dev.mcts.core;

import dev.mcts.core.TreeView.Node;
import java.util.IdentityHashMap;

/** Writes a {@link TreeView} for Graphviz: a box for each state, and an arrow with its numbers for each action. */
final class TreeDot {
    private static final String OPENING = """
            digraph search {
              graph [rankdir=LR, nodesep=0.15];
              node [shape=box, style=rounded, color="#94a3b8", fontname=Courier, fontsize=10];
              edge [color="#94a3b8", fontname=Helvetica, fontsize=10];
            """;
    private static final String PRINCIPAL = ", color=\"#d97706\", penwidth=2.5";

    private TreeDot() {}

    static String render(TreeView view) {
        IdentityHashMap<Node, String> names = new IdentityHashMap<>();
        view.nodes().forEach(node -> names.put(node, "n" + names.size()));
        StringBuilder dot = new StringBuilder(OPENING);
        for (Node node : view.nodes()) {
            String name = names.get(node);
            String look = node.state().map(state -> label(TreeText.of(state))).orElse("shape=point, width=0.1");
            dot.append("  " + name + " [" + look + emphasis(node) + "];\n");
            for (Node child : node.children()) {
                dot.append("  " + name + " -> " + names.get(child));
                dot.append(" [" + label(caption(child)) + emphasis(child) + "];\n");
            }
            if (node.omittedChildren() > 0) {
                dot.append("  " + name + "more [shape=plain, " + label(node.omittedChildren() + " more") + "];\n");
                dot.append("  " + name + " -> " + name + "more [style=dotted];\n");
            }
        }
        return dot.append("}\n").toString();
    }

    private static String caption(Node node) {
        StringBuilder caption = new StringBuilder();
        node.action().ifPresent(action -> caption.append(TreeText.of(action)).append('\n'));
        caption.append("visits ").append(node.visits());
        if (!Double.isNaN(node.value())) {
            caption.append(node.isProven() ? ", proven " : ", value ").append(TreeText.number(node.value()));
        }
        if (!Double.isNaN(node.prior())) {
            caption.append(", prior ").append(TreeText.number(node.prior()));
        }
        return caption.toString();
    }

    private static String emphasis(Node node) {
        return node.isPrincipal() ? PRINCIPAL : "";
    }

    /** Graphviz reads both backslash escapes and HTML entities in a label. {@code \l} ends a left-aligned line. */
    private static String label(String text) {
        String escaped = text.replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replace("&", "&amp;")
                .replace("\n", "\\l");
        return "label=\"" + escaped + "\\l\"";
    }
}
