package dev.mcts.continuous.internal.fitted;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Suggests actions of a sampled space that a stored state might try. */
final class ActionProposals<S> {
    private static final double LONGEST_VARIATION = 0.8;
    private static final int VARIATION_SCALES = 4;

    /** The draws beyond each end of an axis, which land on it: a face of a box is as often best as an interval's end. */
    private static final double MARGIN = 0.25;

    private final ValueMemory<S> memory;
    private final UniformRandomProvider rng;

    ActionProposals(Workspace<S, ?> workspace) {
        this.memory = workspace.memory();
        this.rng = workspace.rng();
    }

    static ActionCode middle(int axes) {
        double[] shares = new double[axes];
        Arrays.fill(shares, 0.5);
        return ActionCode.drawn(shares);
    }

    /** Returns the action as far from a centre on the other side. Both are drawn, on the same axes. */
    static ActionCode opposite(ActionCode code, ActionCode centre) {
        double[] shares = new double[code.shares.length];
        Arrays.setAll(shares, axis -> 2 * centre.shares[axis] - code.shares[axis]);
        return ActionCode.drawn(shares);
    }

    ActionCode uniform(int axes) {
        double[] shares = new double[axes];
        Arrays.setAll(shares, axis -> rng.nextDouble());
        return ActionCode.drawn(shares);
    }

    /** Draws an action that often lies on a face of the space, or in its lowest corner, which tends to do nothing. */
    ActionCode extreme(int axes) {
        double[] shares = new double[axes];
        if (rng.nextInt(4) > 0) {
            Arrays.setAll(shares, axis -> (1 + 2 * MARGIN) * rng.nextDouble() - MARGIN);
        }
        return ActionCode.drawn(shares);
    }

    /** Draws any action of a state. Where actions are listed, the ends are among them. */
    ActionCode any(StoredState<S> state) {
        return state.listed > 0 ? uniform(state.actionAxes) : extreme(state.actionAxes);
    }

    /** Draws an action near another, at one of several scales. */
    ActionCode near(ActionCode code, int axes) {
        double reach = LONGEST_VARIATION / (1 << rng.nextInt(VARIATION_SCALES));
        double[] shares = Arrays.copyOf(code.shares, axes);
        if (code.isListed()) {
            // An interval lists its low end and then its high end.
            Arrays.fill(shares, code.place < 2 ? code.place : 0.5);
        }
        int surelyMoved = rng.nextInt(axes);
        for (int axis = 0; axis < axes; axis++) {
            if (axis == surelyMoved || rng.nextBoolean()) {
                double offset = reach * (2 * rng.nextDouble() - 1);
                boolean mustGoInward = axes == 1 && (shares[axis] <= 0 || shares[axis] >= Math.nextDown(1.0));
                shares[axis] += mustGoInward ? Math.copySign(offset, 0.5 - shares[axis]) : offset;
            }
        }
        return ActionCode.drawn(shares);
    }

    /** Returns the best drawn action of a neighbour, if one has any. */
    @Nullable
    ActionCode fromNeighbour(StoredState<S> state) {
        return borrow(state, state.layer, memory.fit.capacity);
    }

    /** The same from the next stage, where values differ but the policy seldom does. */
    @Nullable
    ActionCode fromNextLayer(StoredState<S> state) {
        Layer<S> next = state.layer.successors.isEmpty()
                ? state.layer
                : state.layer.successors.iterator().next();
        return next == state.layer ? fromNeighbour(state) : borrow(state, next, 1);
    }

    private @Nullable ActionCode borrow(StoredState<S> state, Layer<S> layer, int among) {
        Neighbours near = memory.fit.neighbours;
        layer.cells.findNearest(state.point, among, near);
        StoredState<S> other = near.size == 0 ? state : layer.states.get(near.id(rng.nextInt(near.size)));
        return other != state && other.actionAxes > 0 ? other.bestDrawn().code : null;
    }
}
