package dev.mcts.go.sgf;

import dev.mcts.go.sgf.Property.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;

/** Turns a tree into FF[4] text. */
final class SgfWriter {
    private static final int LINE_LENGTH = 72;

    private final StringBuilder text = new StringBuilder();
    private int lineStart;

    private SgfWriter() {}

    static String write(SgfNode root) {
        SgfWriter writer = new SgfWriter();
        Deque<Iterator<SgfNode>> forks = new ArrayDeque<>();
        forks.push(writer.sequence("(;FF[4]CA[UTF-8]", root));
        while (!forks.isEmpty()) {
            if (forks.element().hasNext()) {
                forks.push(writer.sequence("(;", forks.element().next()));
            } else {
                forks.pop();
                writer.text.append(')');
            }
        }
        return writer.text.append('\n').toString();
    }

    /** Writes nodes up to the next fork, and returns its variations. */
    private Iterator<SgfNode> sequence(String opening, SgfNode first) {
        SgfNode node = first;
        node(opening, node);
        while (node.children().size() == 1) {
            node = node.children().get(0);
            node(";", node);
        }
        return node.children().iterator();
    }

    private void node(String opening, SgfNode node) {
        if (text.length() - lineStart > LINE_LENGTH) {
            lineStart = text.append('\n').length();
        }
        text.append(opening);
        for (Property property : node.properties()) {
            text.append(property.name());
            boolean composed = Property.isComposed(property.name());
            for (Value value : property.values()) {
                escape('[', value.first(), composed);
                if (value.second() != null) {
                    escape(':', value.second(), true);
                }
                text.append(']');
            }
        }
    }

    private void escape(char opening, String value, boolean composed) {
        text.append(opening);
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            if (c == ']' || c == '\\' || (composed && c == ':')) {
                text.append('\\');
            }
            text.append(c);
        }
    }
}
