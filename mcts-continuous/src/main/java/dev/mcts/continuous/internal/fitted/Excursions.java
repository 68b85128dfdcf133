package dev.mcts.continuous.internal.fitted;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** Reaches new ground: starts where the memory is sparse, and holds one action for as long as that finds new states. */
final class Excursions<S, A> {
    private static final int CANDIDATE_STARTS = 12;
    private static final int MOST_KNOWN_STATES = 2;
    private static final int MOST_IDLE_STEPS = 30;

    /** The other excursions play well once they have found something, to learn what it is worth. */
    private static final double SHARE_THAT_HOLD_ON = 0.8;

    private static final double FULL_SUCCESS_RATE = 0.12;
    private static final double LEAST_USEFULNESS = 0.05;
    private static final int EXCURSIONS_REMEMBERED = 50;

    private final Workspace<S, A> workspace;
    private final ValueMemory<S> memory;
    private final UniformRandomProvider rng;
    private final MemoryGrowth<S, A> growth;
    private final ActionProposals<S> proposals;
    private double successRate = 1;

    Excursions(Workspace<S, A> workspace, MemoryGrowth<S, A> growth) {
        this.workspace = workspace;
        this.memory = workspace.memory();
        this.rng = workspace.rng();
        this.growth = growth;
        this.proposals = new ActionProposals<>(workspace);
    }

    /** Returns 1 while excursions often find something, and less as the ground gets covered. */
    double usefulness() {
        return Math.max(LEAST_USEFULNESS, Math.min(1, successRate / FULL_SUCCESS_RATE));
    }

    void explore(StoredState<S> root) {
        StoredState<S> last = chooseStart(root);
        last.excursions++;
        growth.begin(last);
        boolean holdsOn = rng.nextDouble() < SHARE_THAT_HOLD_ON;
        ActionCode held = chooseAction(last);
        int known = 0;
        int idle = 0;
        while (known < MOST_KNOWN_STATES && idle < MOST_IDLE_STEPS) {
            workspace.cursor().step(held, rng);
            StoredState<S> here = workspace.isLive() ? growth.visit(false) : null;
            if (here == null) {
                break;
            }
            known = growth.isNewGround() ? 0 : here == last ? known : known + 1;
            idle = growth.isNewGround() ? 0 : idle + 1;
            last = here;
            if (!holdsOn && growth.hasChanged()) {
                held = here.bestCode;
            } else if (endsTheEpisode(here, held)) {
                held = chooseAction(here);
            }
        }
        growth.backUpPath();
        successRate += ((growth.hasChanged() ? 1 : 0) - successRate) / EXCURSIONS_REMEMBERED;
    }

    private static boolean endsTheEpisode(StoredState<?> state, ActionCode code) {
        return !state.canAlwaysContinue
                && code.isListed()
                && code.place < state.actions.size()
                && !state.actions.get(code.place).canContinue();
    }

    private StoredState<S> chooseStart(StoredState<S> root) {
        List<Layer<S>> layers = memory.layers.deepestFirst(root.layer);
        Layer<S> layer = layers.get(rng.nextInt(layers.size()));
        StoredState<S> start = root;
        // The other states of the root's stage can no longer be reached.
        int candidates = layer == root.layer && !memory.hasCycle() ? 0 : Math.min(CANDIDATE_STARTS, layer.size());
        double highest = -1;
        for (; candidates > 0; candidates--) {
            int id = rng.nextInt(layer.size());
            if (layer.promises[id] > highest) {
                StoredState<S> state = layer.states.get(id);
                double promise = promiseOf(state);
                // A state that is no start may become one.
                layer.promises[id] = promise < 0 ? Double.POSITIVE_INFINITY : promise;
                start = promise > highest ? state : start;
                highest = Math.max(highest, promise);
            }
        }
        return start;
    }

    /** Returns how sparse the memory is around a state, for each excursion from it, or -1 if none can start there. */
    private double promiseOf(StoredState<S> state) {
        if (state.departure == null || !state.canContinue) {
            return -1;
        }
        if (state.layer.hasOutgrown(state.sparsenessAt, state.id)) {
            state.sparseness = memory.sparseness(state.layer, state.point);
            state.sparsenessAt = state.layer.size();
        }
        return state.sparseness / (1 + state.excursions);
    }

    /** Picks an action after which the episode can go on: a new one, any that was tried, or the one that led farthest. */
    private ActionCode chooseAction(StoredState<S> state) {
        if (state.actionAxes > 0 && rng.nextBoolean()) {
            return proposals.extreme(state.actionAxes);
        }
        boolean seeksNovelty = rng.nextBoolean();
        if (!seeksNovelty && state.canAlwaysContinue) {
            return state.actions.get(rng.nextInt(state.actions.size())).code;
        }
        ActionCode chosen = state.bestCode;
        double highest = -1;
        for (Outcomes<S> action : state.actions) {
            double merit =
                    !action.canContinue() ? -1 : seeksNovelty ? action.sparseness(memory.fit.point) : rng.nextDouble();
            chosen = merit > highest ? action.code : chosen;
            highest = Math.max(highest, merit);
        }
        return chosen;
    }
}
