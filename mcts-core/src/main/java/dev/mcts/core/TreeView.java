package dev.mcts.core;

import dev.mcts.api.ActionStats;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A copy of the top of a search tree, which shows why an action was chosen. Immutable, so it outlives the search.
 *
 * <pre>{@code
 * var planner = Mcts.builder().planner(UCT).treeView(2_000).build(game);
 * TreeView tree = planner.search(state, budget).detail(TreeView.class).orElseThrow();
 * Files.writeString(Path.of("tree.html"), tree.toHtml());
 * }</pre>
 *
 * <p>A tree that is larger than {@link UctBuilder#treeView} allows keeps the root's tried actions, then the principal
 * variation, and then the most visited nodes. A state shared by transposition appears under each path that reaches it.
 */
public final class TreeView {
    private final List<Node> nodes;

    TreeView(List<Node> nodes) {
        this.nodes = List.copyOf(nodes);
    }

    /**
     * Returns a view of one level, for the decision of a planner that offers no deeper one. It has no priors, and
     * names the mover as player 0.
     *
     * @param actions best first, as {@code Decision.actions()} gives them
     * @param maxNodes the most nodes to keep, the root included
     * @throws IllegalArgumentException if there is no action, or {@code maxNodes} is less than 1
     */
    public static TreeView ofActions(Object state, List<? extends ActionStats<?>> actions, int maxNodes) {
        if (actions.isEmpty()) {
            throw new IllegalArgumentException("actions must not be empty");
        } else if (maxNodes < 1) {
            throw new IllegalArgumentException("maxNodes must be at least 1, but was " + maxNodes);
        }
        long visits = actions.stream().mapToLong(ActionStats::visits).sum();
        Node.Numbers total = new Node.Numbers(0, visits, actions.get(0).value(), Double.NaN, false);
        Node root = new Node(null, state.toString(), total, true, actions.size());
        List<Node> nodes = new ArrayList<>(List.of(root));
        for (ActionStats<?> stats : actions.subList(0, Math.min(actions.size(), maxNodes - 1))) {
            Node.Numbers numbers = new Node.Numbers(0, stats.visits(), stats.value(), Double.NaN, stats.isProven());
            Node child = new Node(stats.action(), null, numbers, nodes.size() == 1, 0);
            root.adopt(child);
            nodes.add(child);
        }
        return new TreeView(nodes);
    }

    /** Returns the node of the state that was searched. */
    public Node root() {
        return nodes.get(0);
    }

    /** Returns all nodes, each after its parent. */
    public List<Node> nodes() {
        return nodes;
    }

    /** Returns whether any node was left out to keep to the size. */
    public boolean isCut() {
        return nodes.stream().anyMatch(node -> node.omittedChildren() > 0);
    }

    /**
     * Returns a page on which the tree expands by clicks. It loads nothing from elsewhere; save it as UTF-8. States and
     * actions appear as the first 2,000 characters of their {@code toString}. The layout may change.
     */
    public String toHtml() {
        return TreePage.render(this);
    }

    /** Returns the tree in Graphviz's DOT language, with text cut as on the page. The layout may change. */
    public String toDot() {
        return TreeDot.render(this);
    }

    @Override
    public String toString() {
        return "TreeView[" + nodes.size() + " nodes" + (isCut() ? ", cut]" : "]");
    }

    /**
     * The root, an action, or an outcome. In a {@code Game} an action's children are the next actions. Under chance they
     * are its outcomes, one for each live state that it led to, and their children are the next actions.
     */
    public static final class Node {
        private final @Nullable Object action;
        private final @Nullable Object state;
        private final Numbers numbers;
        private final boolean isPrincipal;
        private final List<Node> children = new ArrayList<>(0);
        private final int allChildren;

        record Numbers(int player, long visits, double value, double prior, boolean isProven) {}

        Node(@Nullable Object action, @Nullable Object state, Numbers numbers, boolean isPrincipal, int allChildren) {
            this.action = action;
            this.state = state;
            this.numbers = numbers;
            this.isPrincipal = isPrincipal;
            this.allChildren = allChildren;
        }

        /** Returns the problem's own action, or nothing for the root and for an outcome. */
        public Optional<Object> action() {
            return Optional.ofNullable(action);
        }

        /**
         * Returns the {@code toString} of the state reached, or nothing for an action that is untried, has chance or
         * comes from {@link #ofActions}.
         */
        public Optional<String> state() {
            return Optional.ofNullable(state).map(Object::toString);
        }

        /** Returns who chose this action, or the one that led to this outcome. At the root it is who moves. */
        public int player() {
            return numbers.player;
        }

        /** Returns how many simulations came this way, those of earlier searches in a reused tree included. */
        public long visits() {
            return numbers.visits;
        }

        /**
         * Returns the expected return for {@link #player()} in the problem's units, or NaN for an untried action and
         * for an outcome. The root has the value of the action chosen.
         */
        public double value() {
            return numbers.value;
        }

        /** Returns an action's share of its state's prior weight, before any root noise, or NaN if there is none. */
        public double prior() {
            return numbers.prior;
        }

        /** Returns whether an action's value is the exact result of best play. */
        public boolean isProven() {
            return numbers.isProven;
        }

        /** Returns whether this node is the root or lies on the decision's principal variation. */
        public boolean isPrincipal() {
            return isPrincipal;
        }

        /** Returns the children in the view: actions best first, or outcomes likeliest first. */
        public List<Node> children() {
            return Collections.unmodifiableList(children);
        }

        /** Returns how many more children the search has. The best one is the last to be left out. */
        public int omittedChildren() {
            return allChildren - children.size();
        }

        /** Returns this node's action, if it has one, and the play expected after it, as far as the view reaches. */
        public List<Object> principalVariation() {
            List<Object> line = new ArrayList<>();
            action().ifPresent(line::add);
            for (Node node = this; !node.children.isEmpty(); ) {
                node = node.children.get(0);
                if (node.visits() > 0 || node.isPrincipal) {
                    node.action().ifPresent(line::add);
                }
            }
            return List.copyOf(line);
        }

        /** Only called before the view is made, whose final field then publishes the change. */
        void adopt(Node child) {
            children.add(child);
        }

        @Override
        public String toString() {
            return (action == null ? state : action) + ": " + visits() + " visits, "
                    + (isProven() ? "proven value " : "value ") + value();
        }
    }
}
