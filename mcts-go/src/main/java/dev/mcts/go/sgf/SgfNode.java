package dev.mcts.go.sgf;

import static java.util.Objects.requireNonNull;

import dev.mcts.go.sgf.Property.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A node of a game tree with all that follows it; a game is its root. Immutable, and compared by value. No method
 * recurses, so a tree may be of any depth. Values are plain text, without escapes.
 */
public final class SgfNode {
    private final List<Property> properties;
    private final List<SgfNode> children;
    private final int hash;

    // Where the node starts in the text that it was read from, or 0.
    private final int line;
    private final int column;

    SgfNode(List<Property> properties, List<SgfNode> children, int line, int column) {
        this.properties = properties;
        this.children = children;
        this.hash = 31 * children.hashCode()
                + properties.stream().mapToInt(Property::hashCode).sum();
        this.line = line;
        this.column = column;
    }

    /** Starts a node with no properties and no children. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns a builder that starts as a copy of this node. */
    public Builder toBuilder() {
        Builder copy = new Builder();
        properties.forEach(property -> copy.values.put(property.name(), new ArrayList<>(property.values())));
        copy.children.addAll(children);
        return copy;
    }

    /** Returns the names of the properties, in the order of their first appearance. */
    public List<String> names() {
        return properties.stream().map(Property::name).toList();
    }

    /** Returns the first value of a property such as {@code "PB"}, or nothing if the node lacks it. */
    public Optional<String> value(String name) {
        List<Value> values = rawValues(name);
        return values.isEmpty() ? Optional.empty() : Optional.of(values.get(0).text());
    }

    /** Returns all values of a property, or none if the node lacks it. A colon joins the halves of a composed one. */
    public List<String> values(String name) {
        return rawValues(name).stream().map(Value::text).toList();
    }

    /** Returns each value of a property such as {@code "LB"} as its two halves, or as one if it is not composed. */
    public List<List<String>> composedValues(String name) {
        return rawValues(name).stream().map(Value::halves).toList();
    }

    /** Returns the variations that follow. The first is the main line. */
    public List<SgfNode> children() {
        return children;
    }

    /** Returns this node, its first child, that one's first child, and so on. */
    public List<SgfNode> mainLine() {
        List<SgfNode> nodes = new ArrayList<>(List.of(this));
        for (SgfNode node = this; !node.children.isEmpty(); node = node.children.get(0)) {
            nodes.add(node.children.get(0));
        }
        return Collections.unmodifiableList(nodes);
    }

    List<Property> properties() {
        return properties;
    }

    /** Returns an exception that points at this node. */
    SgfException fault(String message) {
        return line == 0 ? new SgfException(message) : new SgfException(line, column, message);
    }

    private List<Value> rawValues(String name) {
        for (Property property : properties) {
            if (property.name().equals(name)) {
                return property.values();
            }
        }
        return List.of();
    }

    /** Returns whether two trees have the same shape and properties. The order of a node's properties is ignored. */
    @Override
    @SuppressWarnings("exports") // Users need no JSpecify to compile against this.
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof SgfNode root)) {
            return false;
        }
        Deque<SgfNode> mine = new ArrayDeque<>(List.of(this));
        Deque<SgfNode> theirs = new ArrayDeque<>(List.of(root));
        while (!mine.isEmpty()) {
            SgfNode a = mine.remove();
            SgfNode b = theirs.remove();
            if (a.hash != b.hash
                    || a.children.size() != b.children.size()
                    || !Set.copyOf(a.properties).equals(Set.copyOf(b.properties))) {
                return false;
            }
            mine.addAll(a.children);
            theirs.addAll(b.children);
        }
        return true;
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /** Returns the tree as the text of an SGF file. */
    @Override
    public String toString() {
        return SgfWriter.write(this);
    }

    /**
     * Assembles a node. Text is stored as SGF can hold it: a line break becomes LF, or a space in one-line properties
     * such as {@code PB}; other ASCII white space becomes a space; half a surrogate pair becomes U+FFFD.
     */
    public static final class Builder {
        private final Map<String, List<Value>> values = new LinkedHashMap<>();
        private final List<SgfNode> children = new ArrayList<>();

        private Builder() {}

        /**
         * Adds a value to a property. Where the property takes composed values, as {@code LB}, {@code AP} and lists of
         * points do, the first colon splits it.
         *
         * @throws IllegalArgumentException if the name is not capital letters, or is {@code CA} or {@code FF}, which
         *     the writer sets
         */
        public Builder add(String name, String value) {
            int colon = Property.isComposed(name) ? value.indexOf(':') : -1;
            return colon < 0
                    ? add(name, new Value(Property.normalized(name, value), null))
                    : add(name, value.substring(0, colon), value.substring(colon + 1));
        }

        /**
         * Adds a composed value to a property. Either half may hold colons.
         *
         * @throws IllegalArgumentException if the property takes no composed values
         */
        public Builder add(String name, String first, String second) {
            if (!Property.isComposed(name)) {
                throw new IllegalArgumentException(name + " takes no composed values");
            }
            return add(name, new Value(Property.normalized(name, first), Property.normalized(name, second)));
        }

        private Builder add(String name, Value value) {
            if (!name.matches("[A-Z]+") || Property.describesFile(name)) {
                throw new IllegalArgumentException(
                        "name must be capital letters other than CA and FF, but was \"" + name + "\"");
            }
            values.computeIfAbsent(name, absent -> new ArrayList<>()).add(value);
            return this;
        }

        /** Removes a property, if the node has it. */
        public Builder remove(String name) {
            values.remove(name);
            return this;
        }

        /** Adds a variation after those already there. */
        public Builder child(SgfNode child) {
            children.add(requireNonNull(child, "child"));
            return this;
        }

        /** Returns the node. */
        public SgfNode build() {
            return new SgfNode(Property.listOf(values), List.copyOf(children), 0, 0);
        }
    }
}
