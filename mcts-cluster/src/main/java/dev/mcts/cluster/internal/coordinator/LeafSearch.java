package dev.mcts.cluster.internal.coordinator;

import dev.mcts.api.Decision;
import dev.mcts.core.internal.remote.LeafTree;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Search;
import dev.mcts.core.spi.Simulator;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;

/** Opens and closes a search on the workers, around a search whose schedule is a {@link LeafDispatch}. */
public final class LeafSearch<S, A> implements Search<S, A> {
    private final Search<S, A> search;
    private final LeafDispatch<S, A> dispatch;
    private final Function<WorkCounts, ?> details;

    public LeafSearch(
            LeafTree<S, A> tree,
            Simulator<S, A> simulator,
            UniformRandomProvider rng,
            RemoteProblem<S, A> remote,
            LeafOptions options,
            Function<WorkCounts, ?> details) {
        dispatch = new LeafDispatch<>(tree, simulator, rng, remote, options);
        search = tree.search(dispatch::run);
        this.details = details;
    }

    @Override
    public void start(S root, Allowance allowance) {
        search.start(root, allowance);
        dispatch.open(root, allowance);
    }

    @Override
    public void run(Allowance allowance) {
        boolean isPaused = false;
        try {
            search.run(allowance);
            isPaused = dispatch.counted() < allowance.budget().maxSimulations() && !allowance.isOver();
        } finally {
            if (!isPaused) {
                dispatch.close();
            }
        }
    }

    @Override
    public Decision.Builder<A> decide() {
        return search.decide().detail(details.apply(dispatch.counts()));
    }

    @Override
    public void reset() {
        search.reset();
    }
}
