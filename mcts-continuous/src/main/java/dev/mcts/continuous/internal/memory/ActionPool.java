package dev.mcts.continuous.internal.memory;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ModelException;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.rng.UniformRandomProvider;

/** The sampled actions that all states choose from, since neighbours can share experience only of equal actions. */
final class ActionPool<S, A> {
    /** Every step tests every member, so the pool stays small even if each state has actions of its own. */
    static final int MAX_SIZE = 1024;

    private final Simulator<S, A> simulator;
    private final UniformRandomProvider rng;
    private final List<A> members = new ArrayList<>();
    private final Set<A> known = new HashSet<>();

    ActionPool(Simulator<S, A> simulator, UniformRandomProvider rng) {
        this.simulator = simulator;
        this.rng = rng;
    }

    List<A> members() {
        return members;
    }

    /** Adds the actions that a state lists, such as an interval's ends. */
    void addListed(S state, ActionSpace<A> space) {
        for (int index = 0; index < space.listed().size() && members.size() < MAX_SIZE; index++) {
            add(simulator.listed(state, space, index));
        }
    }

    /** Draws once for each member short of {@code size}. A draw equal to a member adds nothing. */
    void drawUpTo(int size, S state, ActionSpace<A> space) {
        for (int missing = Math.min(size, MAX_SIZE) - members.size(); missing > 0; missing--) {
            add(draw(state, space));
        }
    }

    /** Returns a fresh draw that does not join the pool. */
    A draw(S state, ActionSpace<A> space) {
        A action = simulator.sample(state, space, rng);
        if (!space.contains(action)) {
            throw ModelException.of("actions", "sampled " + action + ", which its own isLegal refuses.", state);
        }
        return action;
    }

    private void add(A action) {
        if (known.add(action)) {
            members.add(action);
        }
    }
}
