package dev.mcts.continuous.internal.memory;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ModelException;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The sampled actions that all states choose from, since neighbours can share experience only of actions that match.
 *
 * <p>Spaces may differ from state to state, and actions drawn in one need not cover another. So a member is a stream of
 * random numbers, which each state's own sampler turns into an action: the same share of every interval, say.
 */
final class ActionPool<S, A> {
    private record Member<A>(long stream, A action, ActionSpace<A> origin) {}

    private final Simulator<S, A> simulator;
    private final SpreadDraws draws;
    private final List<Member<A>> members = new ArrayList<>();
    private final Set<A> known = new HashSet<>();
    private long streams;

    ActionPool(Simulator<S, A> simulator, long seed) {
        this.simulator = simulator;
        this.draws = new SpreadDraws(seed);
    }

    int size() {
        return members.size();
    }

    /** Returns whether a space turns one random number into an action, as an interval does. */
    boolean hasOneAxis(S state, ActionSpace<A> space) {
        draw(0, state, space);
        return draws.position() <= 1;
    }

    /** Draws once for each member short of {@code size}. A draw that is listed, or equal to a member, adds nothing. */
    void drawUpTo(int size, S state, ActionSpace<A> space) {
        for (int missing = size - members.size(); missing > 0; missing--) {
            long stream = streams++;
            A action = draw(stream, state, space);
            if (!space.listed().contains(action) && known.add(action)) {
                members.add(new Member<>(stream, action, space));
            }
        }
    }

    /** Returns the legal action that a member stands for in a state. */
    A action(int index, S state, ActionSpace<A> space) {
        Member<A> member = members.get(index);
        return space == member.origin() ? member.action() : draw(member.stream(), state, space);
    }

    private A draw(long stream, S state, ActionSpace<A> space) {
        A action = simulator.sample(state, space, draws.replay(stream));
        if (!space.contains(action)) {
            throw ModelException.of("actions", "sampled " + action + ", which its own isLegal refuses.", state);
        }
        return action;
    }
}
