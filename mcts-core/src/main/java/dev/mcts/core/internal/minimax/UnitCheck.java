package dev.mcts.core.internal.minimax;

import dev.mcts.api.ModelException;
import dev.mcts.core.spi.Returns;

/**
 * Catches an evaluator in other units than the payoffs, in a game that declares none: a pawn of 100 would outweigh a win of
 * 1. It speaks only when sure, since a game of points may well estimate more than its first few results.
 */
final class UnitCheck {
    private static final int LEAST_RESULTS = 50;
    private static final double LEAST_RATIO = 20;

    /** By how much every game so far that was no draw has been won, or NaN once two have differed. */
    private double margin;

    private long results;
    private double largestEstimate;

    /** Takes what the first two players get in a state, which is an estimate if it is cut off. */
    void see(Returns returns) {
        double lead = Math.abs(returns.get(0) - returns.get(1));
        if (returns.isCutOff()) {
            largestEstimate = Math.max(largestEstimate, lead);
        } else if (lead > 0) {
            margin = results++ == 0 || lead == margin ? lead : Double.NaN;
            if (results >= LEAST_RESULTS && largestEstimate > LEAST_RATIO * margin) {
                throw new ModelException("The evaluator has put a player ahead by " + largestEstimate
                        + ", but a win is worth only " + margin + " more than a loss.\n"
                        + "Scale its values to lie between the payoffs of a loss and a win.");
            }
        }
    }
}
