package dev.mcts.continuous.internal.fitted;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** What the stored states alone say of the actions of the cursor's state. It calls no step, and changes nothing. */
final class MemoryPolicy<S, A> {
    private final ValueMemory<S> memory;
    private final Cursor<S, A> cursor;

    MemoryPolicy(ValueMemory<S> memory, Cursor<S, A> cursor) {
        this.memory = memory;
        this.cursor = cursor;
    }

    /** Returns the actions best first, or none if no state of this layer is stored. */
    List<ActionStats<A>> rank() {
        StoredState<S> nearest = memory.nearest(cursor);
        if (nearest == null) {
            return List.of();
        }
        List<ActionStats<A>> ranked = new ArrayList<>();
        ActionSpace<A> space = cursor.actions();
        double[] values =
                valuesOfList(ActionCodec.isShortList(space) ? space.listed().size() : 0);
        if (values.length > 0 && !Double.isNaN(values[0])) {
            for (int place = 0; place < values.length; place++) {
                ranked.add(ActionStats.of(cursor.decode(ActionCode.listed(place)), 0, values[place]));
            }
        } else {
            for (Outcomes<S> action : nearest.actions) {
                ranked.add(ActionStats.of(cursor.decode(action.code), 0, action.value));
            }
        }
        ranked.sort(Comparator.comparingDouble(stats -> -stats.value()));
        return Rankings.withBestValue(ranked, memory.valueAt(cursor) + cursor.evaluation());
    }

    /**
     * Returns the value of each place in a short list, averaged over the neighbours whose lists are as long, or NaN if
     * there are none. Together they know of a risk that each one's few draws may have missed.
     */
    double[] valuesOfList(int listed) {
        double[] values = new double[listed];
        double total = 0;
        Layer<S> layer = memory.knownLayer(cursor);
        if (layer != null) {
            LocalFit fit = memory.fit;
            fit.weighNeighbours(layer, cursor.point());
            for (int index = 0; index < fit.size; index++) {
                StoredState<S> state = layer.states.get(fit.neighbours.id(index));
                if (state.actionAxes == 0 && state.listed == listed) {
                    total += fit.closeness[index];
                    for (int place = 0; place < listed; place++) {
                        values[place] += fit.closeness[index] * state.actions.get(place).value;
                    }
                }
            }
        }
        double sum = total;
        Arrays.setAll(values, place -> values[place] / sum);
        return values;
    }
}
