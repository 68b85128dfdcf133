package dev.mcts.continuous;

import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.RolloutSetup;
import dev.mcts.core.spi.Search;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The hooks of KR-UCT, which values each new state by a rollout.
 *
 * @param <S> the state
 * @param <A> the action
 */
public final class KrUctSetup<S, A> extends RolloutSetup<S, A, KrUctSetup<S, A>> {
    /** Makes one thread's search. */
    @FunctionalInterface
    interface Searches<S, A> {
        Search<S, A> create(UniformRandomProvider rng, Rollout<S> rollout, int rolloutSteps);
    }

    private final Searches<S, A> searches;

    KrUctSetup(Settings settings, Simulator<S, A> problem, Searches<S, A> searches) {
        super(settings, problem);
        this.searches = searches;
    }

    @Override
    protected Search<S, A> newSearch(Simulator<S, A> simulator, UniformRandomProvider rng) {
        return searches.create(rng, newRollout(simulator), rolloutSteps());
    }
}
