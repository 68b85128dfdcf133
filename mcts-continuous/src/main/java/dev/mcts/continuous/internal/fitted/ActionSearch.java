package dev.mcts.continuous.internal.fitted;

import dev.mcts.api.ActionSpace;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Finds good actions for a stored state: a few at first, and better ones each time it is asked. It moves the cursor. */
final class ActionSearch<S, A> {
    private static final int MOST_FIRST_REFINEMENTS = 4;

    /** An offer that loses on this part of the draws gets no more. */
    private static final int SCREENING_DIVISOR = 4;

    private final Workspace<S, A> workspace;
    private final ValueMemory<S> memory;
    private final Cursor<S, A> cursor;
    private final UniformRandomProvider rng;
    private final OutcomeSampler<S, A> sampler;
    private final ActionProposals<S> proposals;

    ActionSearch(Workspace<S, A> workspace) {
        this.workspace = workspace;
        this.memory = workspace.memory();
        this.cursor = workspace.cursor();
        this.rng = workspace.rng();
        this.sampler = new OutcomeSampler<>(workspace);
        this.proposals = new ActionProposals<>(workspace);
    }

    /** Returns the cursor's state with its first actions tried, not yet in the memory. The cursor ends where it was. */
    StoredState<S> expand(@Nullable StoredState<S> neighbour) {
        Layer<S> layer = memory.layers.findOrAdd(cursor.keyIn(memory));
        StoredState<S> state = new StoredState<>(layer, cursor.point().clone(), cursor.position());
        ActionSpace<A> space = cursor.actions();
        state.chanceSeed = rng.nextLong();
        state.draws = Outcomes.FIRST_DRAWS;
        state.listed = space.listed().size();
        state.actionAxes = ActionCodec.isShortList(space) ? 0 : cursor.actionAxes();
        if (space.isFinite() && state.actionAxes > 0) {
            add(state, ActionCode.drawn(new double[] {0}));
            add(state, ActionCode.drawn(new double[] {1}));
        } else {
            for (int place = 0; place < state.listed; place++) {
                add(state, ActionCode.listed(place));
            }
        }
        // Ties fall at random.
        state.best = state.listed == 0 ? 0 : rng.nextInt(state.actions.size());
        if (state.actionAxes > 0) {
            addFirstDrawnActions(state, neighbour);
        }
        state.rank();
        for (Outcomes<S> action : state.actions) {
            memory.endsVary |= action.canContinue() != state.bestAction().canContinue();
        }
        cursor.moveTo(state);
        return state;
    }

    /** Tries one more drawn action, or two: a variation of the best and its opposite, a neighbour's best, or any. */
    void refine(StoredState<S> state) {
        state.refinements++;
        int kind = rng.nextInt(6);
        // A long list need not be in any order, so variations may tell nothing.
        boolean drawsAny = kind == 0 || (kind > 3 && state.listed > ActionCodec.MAX_LISTED);
        ActionCode code = drawsAny
                ? proposals.any(state)
                : kind > 1 ? null : rng.nextBoolean() ? proposals.fromNextLayer(state) : proposals.fromNeighbour(state);
        if (code != null) {
            offer(state, code);
            return;
        }
        ActionCode centre = (kind < 4 ? state.bestAction() : state.bestDrawn()).code;
        code = proposals.near(centre, state.actionAxes);
        if (!offer(state, code) && centre.shares.length == code.shares.length) {
            offer(state, ActionProposals.opposite(code, centre));
        }
    }

    void doubleDraws(StoredState<S> state) {
        sampler.doubleDraws(state);
    }

    private void addFirstDrawnActions(StoredState<S> state, @Nullable StoredState<S> neighbour) {
        if (neighbour != null && neighbour.actionAxes > 0) {
            add(state, neighbour.bestDrawn().code);
        }
        add(state, neighbour == null ? ActionProposals.middle(state.actionAxes) : proposals.any(state));
        state.rank();
        ActionCode later = proposals.fromNextLayer(state);
        if (later != null) {
            offer(state, later);
        }
        for (int tries = Math.min(state.actionAxes, MOST_FIRST_REFINEMENTS); tries > 0; tries--) {
            refine(state);
        }
    }

    private void add(StoredState<S> state, ActionCode code) {
        if (code.isListed() || !has(state, code)) {
            sampler.adopt(state, new Outcomes<>(code, memory.axes));
        }
    }

    /** Tries a drawn action, keeps it if it shows promise, and returns whether it beats the other drawn ones. */
    boolean offer(StoredState<S> state, ActionCode code) {
        if (has(state, code)) {
            return false;
        }
        Outcomes<S> rival = state.bestDrawn();
        int firstDraws = Math.max(1, state.draws / SCREENING_DIVISOR);
        Outcomes<S> offered = sampler.tryOut(state, code, firstDraws);
        if (offered.value <= rival.meanReturn(firstDraws, memory)) {
            return false;
        }
        sampler.adopt(state, offered);
        state.rank();
        dropWorstIfTooMany(state);
        return offered.value > rival.value;
    }

    private void dropWorstIfTooMany(StoredState<S> state) {
        int drawn = 0;
        int worst = -1;
        for (int index = 0; index < state.actions.size(); index++) {
            Outcomes<S> action = state.actions.get(index);
            if (!action.code.isListed()) {
                drawn++;
                boolean isWorse = worst < 0 || action.value <= state.actions.get(worst).value;
                worst = isWorse && index != state.best ? index : worst;
            }
        }
        if (drawn > workspace.settings().drawnActions().limit((double) Math.max(1, state.visits))) {
            Outcomes<S> dropped = state.actions.remove(worst);
            state.best -= state.best > worst ? 1 : 0;
            state.bestDrawn().simulations += dropped.simulations;
            state.summarize();
            memory.countDraws(state, -dropped.draws());
        }
    }

    private static boolean has(StoredState<?> state, ActionCode code) {
        for (Outcomes<?> action : state.actions) {
            if (action.code.matches(code)) {
                return true;
            }
        }
        return false;
    }
}
