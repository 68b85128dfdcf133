package dev.mcts.core.internal.uct;

import dev.mcts.core.internal.minimax.BestFirstRule;
import dev.mcts.core.internal.minimax.MinimaxValues;
import dev.mcts.core.internal.tree.Sharing;
import dev.mcts.core.internal.walk.WalkSettings;
import dev.mcts.core.spi.Selection;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Simulator;

/**
 * What follows from the settings, the hooks and the kind of problem together.
 *
 * @param isEager whether a state may get its node without being valued first
 */
record SearchScheme(
        WalkSettings walk,
        Sharing sharing,
        boolean isEager,
        boolean exploresDeeply,
        boolean isMinimax,
        boolean keepsLine) {
    static SearchScheme of(
            Settings settings,
            boolean waitsForLeaves,
            UctOptions options,
            UctHooks<?, ?> hooks,
            Simulator<?, ?> problem) {
        // A batch's priors come with its values, and would be lost if the state got its edges any later.
        boolean keepsBatchPriors = hooks.batchEvaluator() != null && options.expansionThreshold() == 1;
        Selection guided = hooks.priors() != null || keepsBatchPriors ? options.guided() : null;
        boolean isMinimax = suitsMinimax(options, hooks, problem);
        Selection selection =
                isMinimax ? new BestFirstRule(guided != null) : guided != null ? guided : options.selection();
        boolean isPlainUcb1 = options.isUcb1() && guided == null && !options.isBellman() && !isMinimax;
        WalkSettings walk = new WalkSettings(
                selection,
                settings.exploration().orElse(selection.defaultExploration()),
                isPlainUcb1,
                (isPlainUcb1 || (options.rave() > 0 && !options.isBellman()))
                        && options.allowsEpochs(settings.threads())
                        && !problem.hasChance()
                        && hooks.batchEvaluator() == null
                        && !waitsForLeaves,
                options.usesPriors() || guided != null,
                settings.horizon(problem.discount()),
                settings.horizonBindsFrom(problem, hooks.rolloutLimit()),
                options.expansionThreshold(),
                options.usesPriors() ? options.expansionThreshold() == 1 : guided != null && keepsBatchPriors,
                options.actionWidening(),
                options.mostUnwidened());

        boolean countsSteps =
                !options.isBellman() || (settings.hasHorizon() && walk.horizonBindsFrom() < Integer.MAX_VALUE);
        Sharing sharing = !options.transpositions() ? Sharing.NONE : countsSteps ? Sharing.BY_DEPTH : Sharing.BY_STATE;
        boolean valuesLeaves =
                hooks.hasValueHooks() || hooks.batchEvaluator() != null || waitsForLeaves || walk.expandsOnValuing();
        // Whoever sets a rule or priors has said where to look, and an answer by visits needs them to follow worth.
        boolean isUnguided =
                options.guided() != null && guided == null && !options.answersByVisits() && options.temperature() == 0;
        return new SearchScheme(
                walk,
                sharing,
                !valuesLeaves && options.expansionThreshold() == 1,
                options.isBellman() && options.transpositions() && isUnguided,
                isMinimax,
                !isMinimax && suitsLines(options, hooks, problem));
    }

    /** Rollouts have to show their actions, every action needs an edge, and the answer must be the planner's to choose. */
    private static boolean suitsLines(UctOptions options, UctHooks<?, ?> hooks, Simulator<?, ?> problem) {
        return (problem.isMdp() || (!problem.hasChance() && problem.players() == 1))
                && !options.isTextbook()
                && !hooks.hasWorkers()
                && !hooks.hasRolloutFactory()
                && hooks.batchEvaluator() == null
                && options.outcomeWidening() == null
                && options.mostUnwidened() == Integer.MAX_VALUE
                && options.keepsLeader()
                && !options.answersByVisits();
    }

    /** An evaluator has to be all that values a state, and no setting may have been made for a tree of means. */
    private static boolean suitsMinimax(UctOptions options, UctHooks<?, ?> hooks, Simulator<?, ?> problem) {
        return !problem.hasChance()
                && problem.players() <= MinimaxValues.MOST_PLAYERS
                && hooks.hasEvaluator()
                && hooks.rolloutLimit() == 0
                && !hooks.hasWorkers()
                && !options.isTextbook()
                && options.guided() != null
                && options.rave() == 0
                && options.expansionThreshold() == 1
                && options.mostUnwidened() == Integer.MAX_VALUE;
    }
}
