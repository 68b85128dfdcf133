package dev.mcts.continuous.internal.fitted;

/** Takes actions from a stored state on its shared draws of chance, and keeps the outcomes. It moves the cursor. */
final class OutcomeSampler<S, A> {
    /** The readings of a fit that a stored outcome earns for sweeps. */
    static final double CREDIT_PER_DRAW = 250;

    private final ValueMemory<S> memory;
    private final Cursor<S, A> cursor;
    private final StratifiedDraws chance = new StratifiedDraws();

    OutcomeSampler(Workspace<S, A> workspace) {
        this.memory = workspace.memory();
        this.cursor = workspace.cursor();
    }

    /** Returns the outcomes of an action on the state's first draws, without adding it to the state. */
    Outcomes<S> tryOut(StoredState<S> state, ActionCode code, int draws) {
        Outcomes<S> outcomes = new Outcomes<>(code, memory.axes);
        extend(state, outcomes, draws);
        return outcomes;
    }

    /** Gives an action all the state's draws, and adds it to the state. */
    void adopt(StoredState<S> state, Outcomes<S> outcomes) {
        extend(state, outcomes, state.draws);
        state.actions.add(outcomes);
        memory.countDraws(state, outcomes.draws());
    }

    void doubleDraws(StoredState<S> state) {
        for (Outcomes<S> action : state.actions) {
            int before = action.draws();
            extend(state, action, 2 * state.draws);
            memory.countDraws(state, action.draws() - before);
        }
        state.draws *= 2;
        state.rank();
    }

    private void extend(StoredState<S> state, Outcomes<S> outcomes, int draws) {
        cursor.moveTo(state);
        A action = cursor.decode(outcomes.code);
        while (outcomes.draws() < draws && !outcomes.isCertain) {
            cursor.moveTo(state);
            double reward = cursor.step(action, chance.replay(state.chanceSeed, outcomes.draws()));
            if (memory.isEnd(cursor)) {
                outcomes.add(reward, null, state.point);
                if (state.id >= 0) {
                    memory.noteEnd();
                }
            } else {
                memory.addDraw(state.layer, outcomes, reward, cursor.keyIn(memory), cursor.point());
            }
            memory.endsVary |= outcomes.canContinue() && (cursor.isTerminal() || outcomes.layer(0) == null);
            outcomes.isCertain = !chance.wasRead();
            state.hasChance |= chance.wasRead();
            memory.hasChance |= chance.wasRead();
            memory.rewards.add(reward);
            memory.credit += CREDIT_PER_DRAW;
        }
        memory.backUp(outcomes);
    }
}
