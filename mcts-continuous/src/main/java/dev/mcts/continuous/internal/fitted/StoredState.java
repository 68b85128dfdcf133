package dev.mcts.continuous.internal.fitted;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A state whose actions have been tried, all on the same draws of chance. */
final class StoredState<S> {
    final Layer<S> layer;
    final double[] point;
    final List<Outcomes<S>> actions = new ArrayList<>();

    /** Null in a memory that was loaded, which can be backed up but not stepped from. */
    final Cursor.@Nullable Position<S> position;

    /** Where paths from here start: the earliest arrival nearby, which has the most time left. */
    Cursor.@Nullable Position<S> departure;

    // Paths ask for these at every step, and the objects that they follow from would each cost a cache miss.
    /** The depth of that arrival. */
    int earliest;

    ActionCode bestCode = ActionCode.listed(0);
    /** Whether the episode can go on after some action. */
    boolean canContinue;
    /** Whether it can after each. */
    boolean canAlwaysContinue;

    /** The place in its layer, or -1 while it is in none. */
    int id = -1;

    /** How many actions the state lists. */
    int listed;

    /** The shares in a drawn action, or 0 if the actions are a short list, which is tried whole. */
    int actionAxes;

    /** Whether any of its steps read a random number. */
    boolean hasChance;

    long chanceSeed;
    int draws;
    int best;
    long visits;
    long visitsSinceNeighbour;
    int refinements;
    int excursions;

    /** How sparse the memory around it was when last asked. */
    double sparseness;

    /** The size of its layer then. */
    int sparsenessAt;

    long lastWalk = -1;

    StoredState(Layer<S> layer, double[] point, Cursor.@Nullable Position<S> position) {
        this.layer = layer;
        this.point = point;
        this.position = position;
        this.departure = position;
        earliest = position == null ? Integer.MAX_VALUE : position.depth();
    }

    Outcomes<S> bestAction() {
        return actions.get(best);
    }

    double value() {
        return bestAction().value;
    }

    /** Returns the best of the drawn actions, of which a state with action axes has at least one. */
    Outcomes<S> bestDrawn() {
        Outcomes<S> leader = null;
        for (Outcomes<S> action : actions) {
            if (!action.code.isListed() && (leader == null || action.value > leader.value)) {
                leader = action;
            }
        }
        return requireNonNull(leader);
    }

    /** Picks the best action by the values that they have now. Of equals, the one picked before stays. */
    void rank() {
        double highest = value();
        for (int index = 0; index < actions.size(); index++) {
            if (actions.get(index).value > highest) {
                highest = actions.get(index).value;
                best = index;
            }
        }
        summarize();
        if (id >= 0) {
            layer.values[id] = value();
        }
    }

    /** Renews what paths ask for, after a change to the actions. */
    void summarize() {
        bestCode = bestAction().code;
        canContinue = false;
        canAlwaysContinue = true;
        for (Outcomes<S> action : actions) {
            canContinue |= action.canContinue();
            canAlwaysContinue &= action.canContinue();
        }
    }
}
