package dev.mcts.core.internal.uct;

import dev.mcts.core.internal.view.ViewNode;
import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.ProgressiveWidening;
import dev.mcts.core.spi.Selection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A copy of what was set on the builder.
 *
 * @param selection the rule, whether it was set or is the default
 * @param isUcb1 whether that is UCB1 that tries every edge first
 * @param guided the rule to use in its place if there are priors, or null if the user has set one
 * @param answersByVisits whether the user has asked for the most visited action
 * @param isBellman whether values are backed up from values, and not as means
 * @param isTextbook whether to do without what the paper lacks
 * @param finalMerit what the answer has the most of, or null for the backup rule's own choice
 */
public record UctOptions(
        Selection selection,
        boolean isUcb1,
        @Nullable Selection guided,
        boolean isBellman,
        boolean isTextbook,
        boolean answersByVisits,
        boolean solver,
        double rave,
        int expansionThreshold,
        ProgressiveWidening actionWidening,
        int mostUnwidened,
        @Nullable ProgressiveWidening outcomeWidening,
        boolean transpositions,
        @Nullable Noise rootNoise,
        @Nullable Gumbel gumbel,
        @Nullable ToDoubleFunction<EdgeReport<?>> finalMerit,
        double temperature,
        double skill,
        boolean stopEarly,
        @Nullable View treeView) {
    private static final double MOST_VISITS_PER_ACTION = 1_000;

    public record Noise(double share, double concentration) {}

    public record Gumbel(int actions, double noiseScale, Function<Map<?, Double>, ?> detail) {}

    public record View(int maxNodes, Function<List<ViewNode>, ?> detail) {}

    /** Returns the options of a walk with no feature but widening and the view. */
    public static UctOptions plain(
            Selection selection,
            boolean isUcb1,
            ProgressiveWidening actionWidening,
            int mostUnwidened,
            @Nullable View treeView) {
        return new UctOptions(
                selection,
                isUcb1,
                null,
                false,
                true,
                false,
                false,
                0,
                1,
                actionWidening,
                mostUnwidened,
                null,
                false,
                null,
                null,
                null,
                0,
                1,
                false,
                treeView);
    }

    /** Epochs need nodes with one parent and all their edges. A rule that the user has named is kept exactly, where one thread can. */
    boolean allowsEpochs(int threads) {
        return (threads > 1 || (guided != null && !isTextbook))
                && !transpositions
                && mostUnwidened == Integer.MAX_VALUE;
    }

    /** Returns how often a weak player may visit the root, for each of its actions. */
    double visitsPerAction() {
        return StrictMath.pow(MOST_VISITS_PER_ACTION, skill);
    }

    boolean usesPriors() {
        return gumbel != null || selection.usesPriors();
    }

    /** Returns whether an action with a lead in visits, and the first place in the answer, will stay there. */
    boolean keepsLeader() {
        return temperature == 0 && gumbel == null && finalMerit == null;
    }
}
