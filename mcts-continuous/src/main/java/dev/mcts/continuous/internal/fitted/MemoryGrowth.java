package dev.mcts.continuous.internal.fitted;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Learns along the cursor's path. A state is stored once the visits to its nearest stored state, times their distance,
 * reach a threshold. So the memory is finest where paths pass most, and a state met twice is stored once.
 */
final class MemoryGrowth<S, A> {
    private static final double THRESHOLD = 0.16;

    /** The threshold doubles at these sizes, and goes on rising, so that states grow slower than steps. */
    private static final double CROWDED_LAYER = 800;

    private static final double CROWDED_MEMORY = 2500;

    private static final double VISITS_PER_SQUARED_DRAWS = 3;
    private static final double REFINEMENT_RATE = 2;
    private static final int DOUBTFUL_ENDS_REFUSED = 3;
    private static final double SHORT_CUT = 0.9;
    private static final int LEAST_ERRORS = 15;
    private static final int ERRORS_REMEMBERED = 50;

    private final ValueMemory<S> memory;
    private final Exchange<S> exchange;
    private final Cursor<S, A> cursor;
    private final ActionSearch<S, A> actions;
    private final List<StoredState<S>> path = new ArrayList<>();
    private int changedLength;
    private boolean isNewGround;
    private double fitError;
    private int errors;

    MemoryGrowth(Workspace<S, A> workspace, ActionSearch<S, A> actions) {
        this.memory = workspace.memory();
        this.exchange = workspace.exchange();
        this.cursor = workspace.cursor();
        this.actions = actions;
    }

    /** Moves the cursor to the start of a new path. */
    void begin(StoredState<S> start) {
        cursor.moveTo(requireNonNull(start.departure));
        path.clear();
        changedLength = 0;
        if (start.id >= 0) {
            path.add(start);
        }
    }

    /**
     * Returns the stored state that stands for the cursor's, which may be that state itself.
     *
     * @param isOnPolicy whether best play leads here, so that better actions and more draws are worth their steps
     */
    @Nullable
    StoredState<S> visit(boolean isOnPolicy) {
        StoredState<S> nearest = memory.nearest(cursor);
        StoredState<S> stored = isDue(nearest) && memory.hasRoomForState() ? store(nearest, isOnPolicy) : null;
        boolean hasJustStored = stored != null;
        StoredState<S> here = stored != null ? stored : nearest;
        if (here == null) {
            return null;
        }
        if (path.isEmpty() || path.get(path.size() - 1) != here) {
            path.add(here);
        }
        isNewGround = hasJustStored || cursor.depth() < SHORT_CUT * here.earliest;
        if (cursor.depth() < here.earliest) {
            here.departure = cursor.position();
            here.earliest = cursor.depth();
        }
        here.visits++;
        here.visitsSinceNeighbour += hasJustStored ? 0 : 1;
        if (hasJustStored || (isOnPolicy && improve(here))) {
            changedLength = path.size();
        }
        return here;
    }

    /** Returns whether the last visit stored a state, or reached one far sooner than any path before. */
    boolean isNewGround() {
        return isNewGround;
    }

    /** Returns whether the path has changed the memory. */
    boolean hasChanged() {
        return changedLength > 0;
    }

    /** Carries what the path has learned back to its start. */
    void backUpPath() {
        for (int index = changedLength - 1; index >= 0; index--) {
            if (memory.credit > 0 || path.get(index).visits == 1) {
                memory.backUp(path.get(index));
            }
        }
    }

    /** Returns how far the fit lately was from the value found on storing a state. It is infinite at first. */
    double fitError() {
        return errors < LEAST_ERRORS ? Double.POSITIVE_INFINITY : fitError;
    }

    private boolean isDue(@Nullable StoredState<S> nearest) {
        if (nearest == null) {
            return true;
        }
        double crowding = Math.max(nearest.layer.size() / CROWDED_LAYER, memory.states.size() / CROWDED_MEMORY);
        return (nearest.visitsSinceNeighbour + 1) * memory.nearestDistance() >= THRESHOLD * (1 + crowding * crowding);
    }

    private @Nullable StoredState<S> store(@Nullable StoredState<S> nearest, boolean isOnPolicy) {
        double gap = nearest == null ? Double.POSITIVE_INFINITY : memory.nearestDistance();
        StoredState<S> state = actions.expand(nearest);
        if (isOutOfTime(state)) {
            return null;
        }
        if (!memory.hasEnds && state.actions.stream().anyMatch(Outcomes::canEnd)) {
            memory.noteEnd();
            memory.backUp(state);
        }
        if (nearest != null) {
            nearest.visitsSinceNeighbour = 0;
            if (isOnPolicy) {
                errors = Math.min(errors + 1, ERRORS_REMEMBERED);
                fitError += (Math.abs(memory.valueAt(cursor) - state.value()) - fitError) / errors;
            }
        }
        memory.add(state);
        exchange.publish(memory, state, gap);
        return state;
    }

    /**
     * A time limit that the coordinates do not show would pass for a goal or a trap at one spot. It gives itself away:
     * every action ends the longest episode yet, in the midst of states from which episodes go on. Beyond
     * those states it may be a true end, which is believed once it has come up a few times.
     */
    private boolean isOutOfTime(StoredState<S> state) {
        if (state.canContinue || !cursor.isDeepest() || state.layer.continuing.isEmpty()) {
            return false;
        }
        state.layer.hasTimeLimit |= state.layer.continuing.contains(state.point);
        return state.layer.hasTimeLimit || state.layer.doubtfulEnds++ < DOUBTFUL_ENDS_REFUSED;
    }

    private boolean improve(StoredState<S> state) {
        boolean wantsDraws = state.visits >= VISITS_PER_SQUARED_DRAWS * state.draws * state.draws
                && state.draws < StratifiedDraws.MAX_DRAWS
                && state.hasChance
                && memory.hasRoomForDraws();
        boolean wantsAction = state.refinements < REFINEMENT_RATE * Math.sqrt((double) state.visits * state.actionAxes);
        if (state.position == null || !(wantsDraws || wantsAction)) {
            return false;
        }
        Cursor.Position<S> position = cursor.position();
        if (wantsDraws) {
            actions.doubleDraws(state);
        } else {
            memory.backUp(state);
            actions.refine(state);
        }
        cursor.moveTo(position);
        return true;
    }
}
