package dev.mcts.core.internal.remote;

import dev.mcts.api.ActionSpace;
import dev.mcts.core.internal.part.StoredPriors;
import dev.mcts.core.spi.Priors;
import java.util.List;

/**
 * What {@link Priors} said of a state's actions, in the problem's order and as a tree stores it: for each
 * its weight, its imaginary visits and their mean.
 */
public final class PriorTable {
    private static final int NUMBERS_AN_ACTION = 3;
    private static final int MOST_ACTIONS = 1 << 18;

    /** Stands for a state that was not described. */
    public static final PriorTable NONE = new PriorTable(new float[0]);

    private final float[] numbers;

    /** Keeps the array. */
    public PriorTable(float[] numbers) {
        this.numbers = numbers;
    }

    /** Has priors describe a state, unless its actions are not finite or too many for a message. */
    static <S, A> PriorTable of(Priors<S, A> priors, S state, ActionSpace<A> space, StoredPriors.Collector collector) {
        if (!space.isFinite() || space.listed().size() > MOST_ACTIONS) {
            return NONE;
        }
        List<A> actions = space.listed();
        collector.collect(priors, state, actions);
        float[] numbers = new float[NUMBERS_AN_ACTION * actions.size()];
        for (int action = 0, at = 0; action < actions.size(); action++) {
            numbers[at++] = collector.storedWeight(action, true);
            numbers[at++] = collector.visits(action);
            numbers[at++] = collector.mean(action);
        }
        return new PriorTable(numbers);
    }

    public float[] numbers() {
        return numbers;
    }

    int actions() {
        return numbers.length / NUMBERS_AN_ACTION;
    }

    void copyTo(Priors.Sink sink) {
        for (int action = 0, at = 0; action < actions(); action++, at += NUMBERS_AN_ACTION) {
            sink.weight(action, numbers[at]);
            sink.seed(action, Math.min(numbers[at + 1], StoredPriors.MOST_VISITS), numbers[at + 2]);
        }
    }
}
