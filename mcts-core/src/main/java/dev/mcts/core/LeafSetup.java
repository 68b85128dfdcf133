package dev.mcts.core;

import dev.mcts.api.Planner;
import dev.mcts.core.internal.hidden.LeafHooks;
import dev.mcts.core.spi.RolloutSetup;
import dev.mcts.core.spi.Search;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Simulator;
import java.util.function.BiFunction;
import org.apache.commons.rng.UniformRandomProvider;

/** Collects the hooks of a problem whose roots are no states, with the rules and messages that all planners share. */
final class LeafSetup<S, A> extends RolloutSetup<S, A, LeafSetup<S, A>> {
    LeafSetup(Settings settings, Simulator<S, A> openProblem) {
        super(settings, openProblem);
    }

    /** Returns a planner whose search checks its own roots. */
    <R, B> Planner<R, B> build(BiFunction<LeafHooks<S, A>, UniformRandomProvider, Search<R, B>> search) {
        LeafHooks<S, A> hooks =
                new LeafHooks<>(hasValueHooks(), rolloutSteps() > 0, this::newRollout, this::newEvaluation);
        return drive(rng -> search.apply(hooks, rng), root -> root);
    }

    @Override
    protected Search<S, A> newSearch(Simulator<S, A> simulator, UniformRandomProvider rng) {
        throw new UnsupportedOperationException("such a problem is not searched from a state");
    }
}
