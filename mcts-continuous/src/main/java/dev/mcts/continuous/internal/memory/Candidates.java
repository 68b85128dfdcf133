package dev.mcts.continuous.internal.memory;

import static dev.mcts.continuous.internal.memory.ActionCatalog.NO_ID;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ModelException;
import dev.mcts.continuous.internal.math.Widening;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * The actions that a memory weighs in the state at hand, with their ids: all those of a finite space, or the legal
 * members of the pool.
 *
 * <p>The pool grows between searches. An action that joined during one would be averaged only over late, well-informed
 * simulations, and would win for that reason alone. The exception is a state where no member is legal.
 */
final class Candidates<S, A> {
    private final Simulator<S, A> simulator;
    private final Widening widening;
    private final ActionCatalog<A> catalog = new ActionCatalog<>();
    private final ActionPool<S, A> pool;
    private final List<A> legalMembers = new ArrayList<>();
    private final List<A> legalMembersView = Collections.unmodifiableList(legalMembers);
    private int[] memberIds = {};
    private @Nullable S lastSampledState;

    // Most problems return one constant space, and then nothing is looked up.
    private @Nullable ActionSpace<A> space;
    private List<A> actions = List.of();
    private int[] ids = {};
    private int size;

    Candidates(Simulator<S, A> simulator, Widening widening, UniformRandomProvider rng) {
        this.simulator = simulator;
        this.widening = widening;
        this.pool = new ActionPool<>(simulator, rng);
    }

    /** Returns the current actions. There are none only if the pool is full and no member is legal. */
    List<A> actions() {
        return actions;
    }

    int idLimit() {
        return catalog.size();
    }

    /** Returns whether the ids have run out, after which only a fresh start lets the planner work again. */
    boolean hasOverflowed() {
        return catalog.hasOverflowed();
    }

    /** Turns to a live state, and makes the estimate cover its actions. */
    void moveTo(S state, Estimate estimate) {
        ActionSpace<A> next = simulator.actions(state);
        if (next != space) {
            list(state, next);
        }
        estimate.cover(ids, size, catalog.size());
    }

    /** Grows the pool to suit a memory of this many simulations, before a search from {@code root}. */
    void widen(S root, double simulations) {
        S source = simulator.actions(root).isFinite() ? lastSampledState : root;
        if (source != null) {
            ActionSpace<A> sampled = testable(source, simulator.actions(source));
            if (pool.members().isEmpty()) {
                pool.addListed(source, sampled);
            }
            pool.drawUpTo(widening.limit(simulations), source, sampled);
            space = null;
        }
    }

    /**
     * Returns the actions of a root, with their ids. Its listed actions are always among them, and fresh draws make up
     * for a pool that is mostly illegal there. Such extras get no id, or every search would add to every later step.
     */
    Map<A, Integer> atRoot(S root) {
        ActionSpace<A> rootSpace = simulator.actions(root);
        list(root, rootSpace);
        Map<A, Integer> all = new LinkedHashMap<>();
        for (int index = 0; index < size; index++) {
            all.put(actions.get(index), ids[index]);
        }
        if (!rootSpace.isFinite()) {
            for (int index = 0; index < rootSpace.listed().size(); index++) {
                all.putIfAbsent(simulator.listed(root, rootSpace, index), NO_ID);
            }
            for (int missing = handful() - all.size(); missing > 0; missing--) {
                all.putIfAbsent(pool.draw(root, rootSpace), NO_ID);
            }
        }
        return all;
    }

    private void list(S state, ActionSpace<A> next) {
        // If the problem throws below, no half-written list may pass for the old one.
        space = null;
        List<A> before = actions;
        actions = List.of();
        if (next.isFinite()) {
            listFinite(state, next, before == legalMembersView ? List.of() : before);
        } else {
            listSampled(state, testable(state, next));
        }
        size = actions.size();
        space = next;
    }

    private void listFinite(S state, ActionSpace<A> finite, List<A> before) {
        int count = finite.listed().size();
        if (count > ActionCatalog.MAX_ACTIONS) {
            throw ActionCatalog.tooMany(state);
        }
        reserve(count);
        for (int index = 0; index < count; index++) {
            A action = simulator.listed(state, finite, index);
            if (index >= before.size() || before.get(index) != action) {
                ids[index] = catalog.idOf(action, state);
            }
        }
        actions = finite.listed();
    }

    private void listSampled(S state, ActionSpace<A> sampled) {
        lastSampledState = state;
        filterPool(state, sampled);
        if (legalMembers.isEmpty()) {
            int wanted = pool.members().size() + handful();
            pool.addListed(state, sampled);
            pool.drawUpTo(wanted, state, sampled);
            filterPool(state, sampled);
        }
        actions = legalMembersView;
    }

    private void filterPool(S state, ActionSpace<A> sampled) {
        List<A> members = pool.members();
        if (memberIds.length < members.size()) {
            memberIds = members.stream()
                    .mapToInt(member -> catalog.idOf(member, state))
                    .toArray();
            reserve(members.size());
        }
        legalMembers.clear();
        for (int index = 0; index < members.size(); index++) {
            if (sampled.contains(members.get(index))) {
                ids[legalMembers.size()] = memberIds[index];
                legalMembers.add(members.get(index));
            }
        }
    }

    private int handful() {
        return Math.min(widening.limit(1), ActionPool.MAX_SIZE);
    }

    private void reserve(int count) {
        if (ids.length < count) {
            ids = Arrays.copyOf(ids, 2 * count);
        }
    }

    private ActionSpace<A> testable(S state, ActionSpace<A> sampled) {
        if (!sampled.canTestLegality()) {
            throw ModelException.of("actions", """
                    is a sampled space with no test of legality, but this planner shares actions between states.
                    Use ActionSpace.sampled(sampler, isLegal), or the planner DPW.""", state);
        }
        return sampled;
    }
}
