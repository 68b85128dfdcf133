package dev.mcts.continuous.internal.fitted;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A newly stored state with its outcomes, in a form that another thread's memory can store without a step. Immutable. */
final class Discovery<S> {
    /** A state is news where the memory has none much nearer than its finder had. */
    private static final double LEAST_GAP_SHARE = 0.75;

    @SuppressWarnings("ArrayRecordComponent") // Draws are never compared.
    private record Draw(double reward, long layer, double @Nullable [] point) {}

    private record Tried(ActionCode code, boolean isCertain, List<Draw> draws) {}

    private final boolean isReceding;
    private final boolean endsVary;
    private final long layerKey;
    private final double gap;
    /** Only the fields that never change are read of it. */
    private final StoredState<S> original;

    private final int draws;
    private final int best;
    private final List<Tried> actions = new ArrayList<>();

    /** Takes the distance to the nearest state that the finder had before. */
    Discovery(ValueMemory<S> memory, StoredState<S> state, double gap) {
        this.gap = gap;
        isReceding = memory.isReceding;
        endsVary = memory.endsVary;
        layerKey = state.layer.key;
        original = state;
        draws = state.draws;
        best = state.best;
        for (Outcomes<S> action : state.actions) {
            List<Draw> seen = new ArrayList<>();
            for (int draw = 0; draw < action.draws(); draw++) {
                Layer<S> next = action.layer(draw);
                double[] point = new double[memory.axes];
                action.copyPoint(draw, point);
                seen.add(new Draw(action.reward(draw), next == null ? 0 : next.key, next == null ? null : point));
            }
            actions.add(new Tried(action.code, action.isCertain, seen));
        }
    }

    /** Stores the state if it is news to a memory, and returns whether it was. */
    boolean teach(ValueMemory<S> memory) {
        if (memory.isReceding != isReceding || !memory.hasRoomForState()) {
            return false;
        }
        Layer<S> layer = memory.layers.findOrAdd(layerKey);
        if (layer.size() > 0) {
            layer.cells.findNearest(original.point, 1, memory.fit.neighbours);
            if (memory.nearestDistance() <= (Double.isFinite(gap) ? LEAST_GAP_SHARE * gap : 0)) {
                return false;
            }
        }
        StoredState<S> state = new StoredState<>(layer, original.point, original.position);
        state.listed = original.listed;
        state.actionAxes = original.actionAxes;
        state.chanceSeed = original.chanceSeed;
        state.draws = draws;
        state.best = best;
        for (Tried action : actions) {
            state.actions.add(outcomesIn(memory, layer, action));
            state.hasChance |= !action.isCertain;
        }
        memory.hasChance |= state.hasChance;
        memory.endsVary |= endsVary;
        if (state.actions.stream().anyMatch(Outcomes::canEnd)) {
            memory.noteEnd();
        }
        memory.backUp(state);
        memory.add(state);
        return true;
    }

    private Outcomes<S> outcomesIn(ValueMemory<S> memory, Layer<S> layer, Tried action) {
        Outcomes<S> outcomes = new Outcomes<>(action.code, memory.axes);
        outcomes.isCertain = action.isCertain;
        for (Draw draw : action.draws) {
            if (draw.point == null) {
                outcomes.add(draw.reward, null, original.point);
            } else {
                memory.addDraw(layer, outcomes, draw.reward, draw.layer, draw.point);
            }
            memory.rewards.add(draw.reward);
            memory.credit += OutcomeSampler.CREDIT_PER_DRAW;
        }
        return outcomes;
    }
}
