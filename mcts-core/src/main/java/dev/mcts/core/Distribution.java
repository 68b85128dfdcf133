package dev.mcts.core;

import dev.mcts.core.spi.Search;
import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A way to spread UCT over other machines, for {@link UctSetup#workers}. The module {@code mcts-cluster} makes them:
 * see its class {@code Workers}. Only the library implements or calls it.
 *
 * @param <S> the state
 * @param <A> the action
 */
public interface Distribution<S, A> {
    /** Returns the search to run in place of the setup's own. It owns this simulator and generator. */
    Search<S, A> newSearch(UctSetup<S, A> setup, Simulator<S, A> simulator, UniformRandomProvider rng);
}
