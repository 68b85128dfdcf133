package dev.mcts.core.internal.uct;

import static dev.mcts.api.internal.Checks.refuse;

import dev.mcts.core.spi.Simulator;

/** The settings of UCT that cannot be combined. Each is refused by name. */
final class Conflicts {
    private Conflicts() {}

    static void check(UctOptions options, UctHooks<?, ?> hooks, int threads, Simulator<?, ?> problem) {
        refuse(
                options.rave() > 0 && hooks.hasRolloutFactory() && hooks.actionKeys() == null,
                "rave with a rolloutFactory needs actionKeys, to match the rollout's trace with the tree's actions");
        refuse(
                options.transpositions() && !problem.canKeepStates(),
                "transpositions need states that can be compared, but hasValueStates() is false");
        refuse(
                options.rootNoise() != null && !options.usesPriors(),
                "rootNoise needs a selection that uses priors, such as Selections.puct()");
        refuse(
                options.temperature() > 0 && options.finalMerit() != null,
                "temperature draws by visits, so it cannot be combined with another finalChoice");
        refuse(
                options.outcomeWidening() != null && !problem.hasChance(),
                "outcomeWidening needs a problem with chance");
        refuse(
                options.mostUnwidened() < Integer.MAX_VALUE && options.solver() && !problem.hasChance(),
                "widenFiniteActions cannot be combined with the solver, which needs every action: set solver(false)");
        refuse(
                options.outcomeWidening() != null && options.transpositions(),
                "outcomeWidening cannot be combined with transpositions: it is for states that never repeat");
        refuse(options.skill() < 1 && hooks.hasWorkers(), "skill cannot be combined with workers");
        if (hooks.rolloutChoice().mast()) {
            refuse(problem.isMdp(), "mast needs a game, whose payoffs come at the end");
            checkSteppedRollouts("mast", hooks);
        }
        if (hooks.rolloutChoice().decisiveMoves()) {
            refuse(problem.hasChance(), "decisiveMoves needs a Game, which has no chance");
            checkSteppedRollouts("decisiveMoves", hooks);
        }
        if (options.gumbel() != null) {
            refuse(threads > 1, "gumbel cannot be combined with threads: use a batchEvaluator");
            refuse(options.mostUnwidened() < Integer.MAX_VALUE, "gumbel cannot be combined with widenFiniteActions");
            refuse(options.rootNoise() != null, "gumbel cannot be combined with rootNoise: it has noise of its own");
            refuse(
                    options.temperature() > 0 || options.finalMerit() != null,
                    "gumbel cannot be combined with temperature or finalChoice: it makes its own choice");
        }
        if (hooks.batchEvaluator() != null) {
            refuse(
                    hooks.priors() != null || hooks.hasValueHooks(),
                    "batchEvaluator cannot be combined with priors, an evaluator or rollouts: it replaces them");
            refuse(
                    options.usesPriors() && options.expansionThreshold() > 1,
                    "batchEvaluator cannot be combined with an expansionThreshold above 1: its priors would be lost");
        }
    }

    private static void checkSteppedRollouts(String setting, UctHooks<?, ?> hooks) {
        refuse(
                hooks.hasRolloutFactory() || hooks.batchEvaluator() != null || hooks.hasWorkers(),
                setting + " cannot be combined with a rolloutFactory, a batchEvaluator or workers");
        refuse(hooks.rolloutLimit() == 0, setting + " needs rollouts: beside an evaluator, set a rolloutLimit above 0");
    }
}
