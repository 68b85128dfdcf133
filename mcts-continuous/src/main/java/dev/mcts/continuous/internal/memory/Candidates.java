package dev.mcts.continuous.internal.memory;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ModelException;
import dev.mcts.core.spi.Simulator;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * The actions that a memory weighs in the state at hand, with their ids. Those of a finite space match other states' by
 * {@code equals}. A sampled space offers its listed actions, which match by their place in the list as the upper ends
 * of two intervals do, and then the members of the pool.
 *
 * <p>The pool grows once a search, at the first sampled space. An action that joined later would be averaged only over
 * late, well-informed simulations, and would win for that reason alone.
 */
final class Candidates<S, A> {
    /** What the catalog numbers in place of an action of a sampled space. */
    private record Place(boolean isListed, int index) {}

    private final Simulator<S, A> simulator;
    private final MemorySettings.PoolSize poolSize;
    private final UniformRandomProvider rng;
    private final ActionCatalog catalog = new ActionCatalog();
    private final List<A> sampledActions = new SampledActions();
    private @Nullable ActionPool<S, A> pool;
    private boolean mayGrow = true;
    private double simulations = 1;
    private int[] listedIds = {};
    private int[] memberIds = {};
    private @Nullable S state;

    // Most problems return one constant space, and then nothing is looked up.
    private @Nullable ActionSpace<A> space;
    private List<A> actions = List.of();
    private int[] ids = {};
    private int size;

    Candidates(Simulator<S, A> simulator, MemorySettings.PoolSize poolSize, UniformRandomProvider rng) {
        this.simulator = simulator;
        this.poolSize = poolSize;
        this.rng = rng;
    }

    /** Returns the current actions, of which there is at least one. */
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
    void moveTo(S state, ActionTotals estimate) {
        ActionSpace<A> next = simulator.actions(state);
        if (next != space) {
            list(state, next);
        }
        estimate.cover(ids, size, catalog.size());
    }

    /** Lets the pool grow to suit a memory of this many simulations. */
    void widen(double simulations) {
        this.simulations = simulations;
        mayGrow = true;
    }

    /** Returns the distinct actions of a root, with their ids. */
    Map<A, Integer> atRoot(S root) {
        list(root, simulator.actions(root));
        Map<A, Integer> all = new LinkedHashMap<>();
        for (int index = 0; index < size; index++) {
            all.putIfAbsent(actions.get(index), ids[index]);
        }
        return all;
    }

    private void list(S state, ActionSpace<A> next) {
        // If the problem throws below, no half-written list may pass for the old one.
        space = null;
        List<A> before = actions;
        actions = List.of();
        if (next.listed().size() > ActionCatalog.MAX_ACTIONS) {
            throw ActionCatalog.tooMany(state);
        }
        if (next.isFinite()) {
            listFinite(state, next, before == sampledActions ? List.of() : before);
        } else {
            listSampled(state, next);
        }
        space = next;
    }

    private void listFinite(S state, ActionSpace<A> finite, List<A> before) {
        resize(finite.listed().size());
        for (int index = 0; index < size; index++) {
            A action = simulator.listed(state, finite, index);
            if (index >= before.size() || before.get(index) != action) {
                ids[index] = catalog.idOf(action, state);
            }
        }
        actions = finite.listed();
    }

    private void listSampled(S state, ActionSpace<A> sampled) {
        if (!sampled.canTestLegality()) {
            throw ModelException.of("actions", """
                    is a sampled space with no test of legality, but this planner shares actions between states.
                    Use ActionSpace.sampled(sampler, isLegal), or the planner DPW.""", state);
        }
        if (pool == null) {
            pool = new ActionPool<>(simulator, rng.nextLong());
        }
        int listed = sampled.listed().size();
        if (mayGrow) {
            pool.drawUpTo(poolSize.limit(simulations, pool.hasOneAxis(state, sampled)) - listed, state, sampled);
            mayGrow = false;
        }
        if (listed == 0 && pool.size() == 0) {
            pool.drawUpTo(1, state, sampled);
        }
        listedIds = extended(listedIds, listed, true, state);
        memberIds = extended(memberIds, pool.size(), false, state);
        resize(listed + memberIds.length);
        System.arraycopy(listedIds, 0, ids, 0, listed);
        System.arraycopy(memberIds, 0, ids, listed, memberIds.length);
        this.state = state;
        actions = sampledActions;
    }

    private int[] extended(int[] known, int count, boolean isListed, S state) {
        if (known.length >= count) {
            return known;
        }
        int[] longer = new int[count];
        Arrays.setAll(longer, index -> catalog.idOf(new Place(isListed, index), state));
        return longer;
    }

    private void resize(int count) {
        size = count;
        if (ids.length < count) {
            ids = Arrays.copyOf(ids, 2 * count);
        }
    }

    /** A step usually needs only the action that it chose, so each is worked out on demand. */
    private final class SampledActions extends AbstractList<A> {
        @Override
        public A get(int index) {
            List<A> listed = requireNonNull(space).listed();
            return index < listed.size()
                    ? listed.get(index)
                    : requireNonNull(pool).action(index - listed.size(), requireNonNull(state), space);
        }

        @Override
        public int size() {
            return size;
        }
    }
}
