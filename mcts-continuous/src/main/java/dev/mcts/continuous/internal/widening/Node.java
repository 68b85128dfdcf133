package dev.mcts.continuous.internal.widening;

import java.util.List;
import java.util.stream.Stream;

/**
 * A state in a widening tree, with the reward of the step into it.
 *
 * @param <N> the subclass
 */
abstract class Node<S, N extends Node<S, N>> {
    final S state;
    final double reward;

    /** How many simulations have gone on from here by one of its edges. */
    long visits;
    /** Whether a simulation has reached it. The first one stops here and rolls out. */
    boolean isReached;

    Node(S state, double reward) {
        this.state = state;
        this.reward = reward;
    }

    abstract Stream<N> children();

    abstract List<?> edges();
}
