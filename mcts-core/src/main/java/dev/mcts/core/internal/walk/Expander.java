package dev.mcts.core.internal.walk;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.api.ActionSpace;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.spi.Simulator;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** Gives states their edges: all at once from a finite space, and one more now and then from any other. */
final class Expander<S, A> {
    private static final int SPARE_EDGES = 2;

    private final Knowledge<S, A> knowledge;
    private final Simulator<S, A> simulator;
    private final UniformRandomProvider rng;
    private final Part<S, A>[] parts;
    private final Rules rules;
    private int[] slots = new int[16];

    Expander(
            Knowledge<S, A> knowledge,
            Simulator<S, A> simulator,
            UniformRandomProvider rng,
            Part<S, A>[] parts,
            Rules rules) {
        this.knowledge = knowledge;
        this.simulator = simulator;
        this.rng = rng;
        this.parts = parts;
        this.rules = rules;
    }

    /**
     * Returns the node of a live state, or {@code NONE} if the tree has no room. If the problem throws half way, the
     * slots are only garbage, since nothing leads to them yet.
     *
     * @param value the state's own evaluation for its mover, or NaN
     * @throws IllegalArgumentException if the state is the root and does not fit
     */
    int expand(int holder, S state, int depth, double value) {
        Tree<S, A> tree = knowledge.tree();
        ActionSpace<A> space = simulator.actions(state);
        if (space.listed().isEmpty()) {
            space = space.including(simulator.sample(state, space, rng));
        }
        int count = space.listed().size();
        int spare = space.isFinite() ? 0 : SPARE_EDGES;
        int node = tree.addNode(simulator.player(state), count, spare, !space.isFinite());
        if (node == NONE) {
            if (holder == Tree.ROOT) {
                throw new IllegalArgumentException("maxNodes must be at least " + Tree.slotsFor((long) count + spare)
                        + " to hold the actions of " + state + ", but was " + tree.capacity());
            }
            return NONE;
        }
        shuffleSlots(tree, node, count);
        for (int index = 0; index < count; index++) {
            tree.setAction(slots[index], simulator.listed(state, space, index));
        }
        for (Part<S, A> part : parts) {
            part.edgesAdded(node, state, space.listed(), slots);
            part.nodeValued(node, value);
        }
        return tree.attach(holder, rules.sharesTranspositions() && depth > 0 ? tree.share(depth, state, node) : node);
    }

    /** Draws one more action for a node, if its visits allow another. */
    void widen(int node, S state) {
        Tree<S, A> tree = knowledge.tree();
        double base = tree.visits(node) + 1.0;
        double power =
                rules.wideningExponent() == 0.5 ? Math.sqrt(base) : StrictMath.pow(base, rules.wideningExponent());
        if (tree.edges(node) >= rules.wideningFactor() * power) {
            return;
        }
        A action = simulator.sample(state, simulator.actions(state), rng);
        synchronized (tree) {
            boolean isKnown = tree.findEdge(node, edge -> action.equals(tree.action(edge))) != NONE;
            slots[0] = isKnown ? NONE : tree.prepareEdge(node);
            if (slots[0] != NONE) {
                tree.setAction(slots[0], action);
                for (Part<S, A> part : parts) {
                    part.edgesAdded(node, state, List.of(action), slots);
                }
                tree.publishEdge(node);
            }
        }
    }

    /** Ties go to the first edge, so the problem's order must not decide which that is. */
    private void shuffleSlots(Tree<S, A> tree, int node, int count) {
        if (count > slots.length) {
            slots = new int[count];
        }
        int placed = 0;
        for (int block = node; block != NONE; block = tree.nextBlock(block)) {
            for (int edge = block + 1, last = block + tree.count(block); edge <= last; edge++) {
                int other = placed == 0 ? 0 : rng.nextInt(placed + 1);
                slots[placed++] = slots[other];
                slots[other] = edge;
            }
        }
    }
}
