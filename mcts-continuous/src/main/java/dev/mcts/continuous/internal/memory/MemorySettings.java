package dev.mcts.continuous.internal.memory;

import dev.mcts.continuous.internal.math.Exploration;
import dev.mcts.continuous.internal.math.Widening;
import dev.mcts.core.FinalChoice;
import java.util.function.DoubleUnaryOperator;

/**
 * The settings of a {@link MemorySearch}.
 *
 * @param innerShare the exploration below the root, as a multiple of the root's
 * @param compression turns the total weighted count of a state into the N of its confidence bounds
 * @param lambda the weight of the sampled return against the memory's best mean
 * @param isOffPolicy whether returns are those of best play, with exploration and early ignorance left out
 * @param stopsAtEvaluator whether a simulation ends after an untried action, if an evaluator has an opinion there
 * @param recedingLambda the same in receding mode
 */
public record MemorySettings(
        int horizon,
        boolean reuse,
        Receding receding,
        Exploration exploration,
        double innerShare,
        DoubleUnaryOperator compression,
        double lambda,
        double recedingLambda,
        boolean isOffPolicy,
        boolean stopsAtEvaluator,
        PoolSize poolSize,
        Answer answer) {

    /** When returns are kept apart by their number of steps from the root. */
    public enum Receding {
        NEVER,
        ONCE_CUT_OFF,
        ALWAYS
    }

    /** How the number of actions offered from a sampled space grows, for a space of one axis and for any other. */
    public record PoolSize(Widening oneAxis, Widening other) {
        /** Every step weighs every action. */
        private static final int MAX = 1024;

        int limit(double simulations, boolean hasOneAxis) {
            return Math.min((hasOneAxis ? oneAxis : other).limit(simulations), MAX);
        }
    }

    /**
     * How root actions are valued and ordered.
     *
     * @param blendsMemory whether a tried action's value is averaged with the memory's
     */
    public record Answer(boolean blendsMemory, FinalChoice choice) {}
}
