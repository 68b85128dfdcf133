package dev.mcts.core.internal.view;

import java.util.List;

/** Writes a copied tree for Graphviz: a box for each state, and an arrow with its numbers for each action. */
public final class TreeDot {
    private static final String OPENING = """
            digraph search {
              graph [rankdir=LR, nodesep=0.15];
              node [shape=box, style=rounded, color="#94a3b8", fontname=Courier, fontsize=10];
              edge [color="#94a3b8", fontname=Helvetica, fontsize=10];
            """;
    private static final String PRINCIPAL = ", color=\"#d97706\", penwidth=2.5";

    private TreeDot() {}

    public static String render(List<ViewNode> nodes) {
        List<List<Integer>> children = ViewNode.children(nodes);
        StringBuilder dot = new StringBuilder(OPENING);
        for (int place = 0; place < nodes.size(); place++) {
            ViewNode node = nodes.get(place);
            String name = "n" + place;
            String look = node.state() == null ? "shape=point, width=0.1" : label(TreeText.of(node.state()));
            dot.append("  " + name + " [" + look + emphasis(node) + "];\n");
            for (int child : children.get(place)) {
                dot.append("  " + name + " -> n" + child);
                dot.append(" [" + label(caption(nodes.get(child))) + emphasis(nodes.get(child)) + "];\n");
            }
            int omitted = node.allChildren() - children.get(place).size();
            if (omitted > 0) {
                dot.append("  " + name + "more [shape=plain, " + label(omitted + " more") + "];\n");
                dot.append("  " + name + " -> " + name + "more [style=dotted];\n");
            }
        }
        return dot.append("}\n").toString();
    }

    private static String caption(ViewNode node) {
        ViewNode.Numbers numbers = node.numbers();
        StringBuilder caption = new StringBuilder(node.action() == null ? "" : TreeText.of(node.action()) + '\n');
        caption.append("visits ").append(numbers.visits());
        if (!Double.isNaN(numbers.value())) {
            caption.append(numbers.isProven() ? ", proven " : ", value ").append(TreeText.number(numbers.value()));
        }
        if (!Double.isNaN(numbers.prior())) {
            caption.append(", prior ").append(TreeText.number(numbers.prior()));
        }
        return caption.toString();
    }

    private static String emphasis(ViewNode node) {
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
