package dev.mcts.core.internal.remote;

import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;

/** A setup of UCT, as the parts that a planner and its workers each assemble. */
public interface Blueprint<S, A> {
    Settings settings();

    Simulator<S, A> newSimulator();

    UniformRandomProvider newGenerator(long seed);

    /** Returns one thread's rollout on a leaf worker. */
    Rollout<S> newRollout(Simulator<S, A> simulator, boolean isTraced);

    LeafTree<S, A> newLeafTree(Simulator<S, A> simulator, UniformRandomProvider rng);

    RootTree<S, A> newRootTree(int threads, Simulator<S, A> simulator, UniformRandomProvider rng);
}
