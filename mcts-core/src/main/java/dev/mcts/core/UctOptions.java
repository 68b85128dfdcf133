package dev.mcts.core;

import dev.mcts.core.spi.Selection;
import org.jspecify.annotations.Nullable;

/** A copy of what was set on a {@link UctBuilder}. */
record UctOptions(
        @Nullable Selection selection,
        boolean solver,
        double rave,
        int expansionThreshold,
        double wideningFactor,
        double wideningExponent,
        boolean transpositions,
        @Nullable Noise rootNoise,
        @Nullable Gumbel gumbel,
        FinalChoice finalChoice,
        double temperature,
        boolean stopEarly,
        int treeView) {

    record Noise(double share, double concentration) {}

    record Gumbel(int actions, double noiseScale) {}

    Selection rule() {
        if (selection != null) {
            return selection;
        }
        return gumbel == null ? Selections.ucb1() : Selections.puct();
    }

    boolean usesPriors() {
        return gumbel != null || rule().usesPriors();
    }

    /** Returns whether the answer is simply the most visited action. */
    boolean answersByVisits() {
        return finalChoice == FinalChoice.MOST_VISITS && temperature == 0 && gumbel == null;
    }
}
