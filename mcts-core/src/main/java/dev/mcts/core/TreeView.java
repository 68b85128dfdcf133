package dev.mcts.core;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.mcts.api.ActionStats;
import dev.mcts.api.internal.Checks;
import dev.mcts.core.internal.view.TreeDot;
import dev.mcts.core.internal.view.TreePage;
import dev.mcts.core.internal.view.ViewNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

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
    private final List<ViewNode> copied;
    private final List<Node> nodes;

    TreeView(List<ViewNode> copied) {
        this.copied = copied;
        List<Node> linked = copied.stream().map(Node::new).collect(toUnmodifiableList());
        linked.stream()
                .skip(1)
                .forEach(node -> linked.get(node.copy.parent()).children.add(node));
        nodes = linked;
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
        Checks.refuse(actions.isEmpty(), "actions must not be empty");
        Checks.atLeast("maxNodes", maxNodes, 1);
        return new TreeView(ViewNode.ofActions(state, 0, actions, maxNodes));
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
        return TreePage.render(copied);
    }

    /** Returns the tree in Graphviz's DOT language, with text cut as on the page. The layout may change. */
    public String toDot() {
        return TreeDot.render(copied);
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
        private final ViewNode copy;
        private final List<Node> children = new ArrayList<>(0);

        private Node(ViewNode copy) {
            this.copy = copy;
        }

        /** Returns the problem's own action, or nothing for the root and for an outcome. */
        public Optional<Object> action() {
            return Optional.ofNullable(copy.action());
        }

        /**
         * Returns the {@code toString} of the state reached, or nothing for an action that is untried, has chance or
         * comes from {@link #ofActions}.
         */
        public Optional<String> state() {
            return Optional.ofNullable(copy.state()).map(Object::toString);
        }

        /** Returns who chose this action, or the one that led to this outcome. At the root it is who moves. */
        public int player() {
            return copy.numbers().player();
        }

        /** Returns how many simulations came this way, those of earlier searches in a reused tree included. */
        public long visits() {
            return copy.numbers().visits();
        }

        /**
         * Returns the expected return for {@link #player()} in the problem's units, or NaN for an untried action and
         * for an outcome. The root has the value of the action chosen.
         */
        public double value() {
            return copy.numbers().value();
        }

        /** Returns an action's share of its state's prior weight, before any root noise, or NaN if there is none. */
        public double prior() {
            return copy.numbers().prior();
        }

        /** Returns whether an action's value is the exact result of best play. */
        public boolean isProven() {
            return copy.numbers().isProven();
        }

        /** Returns whether this node is the root or lies on the decision's principal variation. */
        public boolean isPrincipal() {
            return copy.isPrincipal();
        }

        /** Returns the children in the view: actions best first, or outcomes likeliest first. */
        public List<Node> children() {
            return Collections.unmodifiableList(children);
        }

        /** Returns how many more children the search has. The best one is the last to be left out. */
        public int omittedChildren() {
            return copy.allChildren() - children.size();
        }

        /** Returns this node's action, if it has one, and the play expected after it, as far as the view reaches. */
        public List<Object> principalVariation() {
            List<Object> line = new ArrayList<>();
            action().ifPresent(line::add);
            for (Node node = this; !node.children.isEmpty(); ) {
                node = node.children.get(0);
                if (node.visits() > 0 || node.isPrincipal()) {
                    node.action().ifPresent(line::add);
                }
            }
            return List.copyOf(line);
        }

        @Override
        public String toString() {
            return (copy.action() == null ? copy.state() : copy.action()) + ": " + visits() + " visits, "
                    + (isProven() ? "proven value " : "value ") + value();
        }
    }
}
