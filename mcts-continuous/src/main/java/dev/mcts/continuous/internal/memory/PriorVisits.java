package dev.mcts.continuous.internal.memory;

import dev.mcts.api.ModelException;
import java.util.Arrays;
import java.util.List;

/**
 * A user's opinion of each action, worth a few visits. It joins an estimate after compression, since the weights of
 * fine cells would drown it before. An instance serves one thread.
 *
 * @param <S> the state
 * @param <A> the action
 */
public final class PriorVisits<S, A> {
    /** Writes a value for each action. */
    @FunctionalInterface
    public interface Source<S, A> {
        /** Fills the values, by index, given the mean over all the actions. */
        void fill(S state, List<A> actions, double mean, double[] values);
    }

    private final Source<S, A> source;
    private final double visits;
    private double[] values = {};

    /** Creates a prior that gives each action this many visits. */
    public PriorVisits(Source<S, A> source, double visits) {
        this.source = source;
        this.visits = visits;
    }

    /** Scales an estimate with this total count, adds the prior, and returns the new total. */
    double addTo(ActionTotals estimate, double total, double scale, S state, List<A> actions) {
        int size = estimate.size();
        double sum = 0;
        for (int index = 0; index < size; index++) {
            sum += estimate.sum(estimate.id(index));
        }
        double mean = total > 0 ? sum / total : 0;
        if (values.length < size) {
            values = new double[size];
        }
        Arrays.fill(values, 0, size, mean);
        source.fill(state, actions, mean, values);
        for (int index = 0; index < size; index++) {
            if (!Double.isFinite(visits * values[index])) {
                throw ModelException.of(
                        "ActionPrior.fill", "gave " + actions.get(index) + " the value " + values[index] + ".", state);
            }
            int id = estimate.id(index);
            estimate.set(id, scale * estimate.count(id) + visits, scale * estimate.sum(id) + visits * values[index]);
        }
        return scale * total + visits * size;
    }
}
