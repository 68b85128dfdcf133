package dev.mcts.continuous.internal.fitted;

import java.util.List;

/**
 * Backs up the stored states in turn, deepest first, as far as the memory's credit goes. It calls no step.
 *
 * <p>Where states recur, values need many passes. Most of those back up only each state's best action, as in modified
 * policy iteration.
 */
final class Sweeper<S> {
    private static final int PASSES_PER_FULL_PASS = 5;
    private static final int MOST_PASSES = 20;

    /** Values have settled when a pass moves them by less than this share of a reward. */
    private static final double SETTLED_CHANGE = 0.005;

    /** A pass that finds them settled puts off the next by so many times its work, and each full one in a row doubles that. */
    private static final double FIRST_DELAY = 4;

    private static final double LONGEST_DELAY = 64;

    /** The drift is known only roughly, so a whole jump could overshoot. */
    private static final double SHARE_OF_JUMP = 0.5;

    /** Bounds the time of one call, so that a time budget is kept. */
    private static final double MOST_CREDIT = 100_000;

    private final ValueMemory<S> memory;
    private int layerIndex;
    private int statesDone;
    private long passes;
    // What the memory knew at the last call.
    private double bestReward;
    private boolean hasEnds;
    private double delay = FIRST_DELAY;

    // Totals over the current pass.
    private double change;
    private double rewards;
    private double work;

    Sweeper(ValueMemory<S> memory) {
        this.memory = memory;
    }

    /** Goes on from where the last call stopped, over the layers that can follow the root's. */
    void sweep(Layer<S> root) {
        List<Layer<S>> layers = memory.layers.deepestFirst(root);
        resumeOnNews();
        memory.credit = Math.min(memory.credit, MOST_CREDIT);
        // Without cycles one whole pass settles every value.
        int passesLeft = memory.hasCycle() ? MOST_PASSES : layerIndex == 0 && statesDone == 0 ? 1 : 2;
        while (memory.credit > 0 && passesLeft > 0) {
            if (layerIndex >= layers.size()) {
                layerIndex = 0;
                statesDone = 0;
                if (memory.isEndless()) {
                    cancelDrift(layers);
                }
                passesLeft = endPass() ? 0 : passesLeft - 1;
            } else if (statesDone >= layers.get(layerIndex).size()) {
                layerIndex++;
                statesDone = 0;
            } else {
                List<StoredState<S>> states = layers.get(layerIndex).states;
                backUp(states.get(passes % 2 == 0 ? states.size() - 1 - statesDone : statesDone));
                statesDone++;
            }
        }
    }

    /** A first end or a higher reward has to reach the root at once, however long the values have stood still. */
    private void resumeOnNews() {
        if (memory.hasEnds != hasEnds || memory.rewards.best() != bestReward) {
            hasEnds = memory.hasEnds;
            bestReward = memory.rewards.best();
            delay = FIRST_DELAY;
            memory.credit = Math.max(memory.credit, 0);
        }
    }

    /**
     * In endless play all values drift towards their level by one step's reward a backup. That takes thousands of passes
     * under a light discount, and meanwhile states would be ranked by how often they were backed up. So the drift is
     * measured, where paths pass, and the values jump to where it leads.
     */
    private void cancelDrift(List<Layer<S>> layers) {
        double drift = 0;
        double visits = 0;
        for (Layer<S> layer : layers) {
            if (layer.size() == 0) {
                // Its value stays 0, so the others cannot move as one.
                return;
            }
            for (StoredState<S> state : layer.states) {
                Outcomes<S> best = state.bestAction();
                double weight = 1.0 + state.visits;
                drift += weight * (best.meanReturn(best.draws(), memory) - best.value);
                visits += weight;
            }
        }
        memory.shiftValues(SHARE_OF_JUMP * drift / visits / (1 - memory.backupDiscount()));
    }

    /** Returns whether the pass changed next to nothing. Then the next ones are put off. */
    private boolean endPass() {
        boolean isSettled = change <= SETTLED_CHANGE * rewards;
        if (isSettled) {
            memory.credit -= delay * work;
            delay = isFullPass() ? Math.min(LONGEST_DELAY, 2 * delay) : delay;
        } else {
            delay = FIRST_DELAY;
        }
        passes++;
        change = 0;
        rewards = 0;
        work = 0;
        return isSettled;
    }

    private boolean isFullPass() {
        return !memory.hasCycle() || passes % PASSES_PER_FULL_PASS == 0;
    }

    private void backUp(StoredState<S> state) {
        double before = state.layer.values[state.id];
        double creditBefore = memory.credit;
        if (isFullPass()) {
            memory.backUp(state);
        } else {
            memory.backUp(state.bestAction());
            state.layer.values[state.id] = state.value();
        }
        change += Math.abs(state.value() - before);
        rewards += Math.abs(state.bestAction().reward(0));
        work += creditBefore - memory.credit;
    }
}
