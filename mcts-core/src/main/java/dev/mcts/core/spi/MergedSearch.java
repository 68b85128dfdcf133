package dev.mcts.core.spi;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.mcts.api.Decision;
import dev.mcts.core.internal.run.ParallelRun;
import dev.mcts.core.internal.run.Votes;
import java.util.List;
import java.util.stream.IntStream;

/** One search a thread. A simulation budget is split in advance, so searches that share nothing repeat for a seed. */
final class MergedSearch<S, A> implements Search<S, A> {
    private final List<Search<S, A>> searches;
    private List<Allowance> parts = List.of();
    private int threads;

    MergedSearch(List<Search<S, A>> searches) {
        this.searches = searches;
    }

    @Override
    public void start(S root, Allowance allowance) {
        threads = allowance.budget().maxNanos() < ParallelRun.SHORT_SEARCH_NANOS ? 1 : searches.size();
        parts = IntStream.range(0, searches.size())
                .mapToObj(index -> allowance.part(index, threads))
                .collect(toUnmodifiableList());
        for (int index = 0; index < searches.size(); index++) {
            searches.get(index).start(root, parts.get(index));
        }
    }

    @Override
    public void run(Allowance allowance) {
        ParallelRun.search(threads, allowance.meter(), index -> {
            try {
                searches.get(index).run(parts.get(index));
            } finally {
                parts.get(index).release();
            }
        });
    }

    @Override
    public Decision.Builder<A> decide() {
        return Votes.merge(
                searches.stream().map(search -> search.decide().build()).collect(toUnmodifiableList()),
                index -> searches.get(index).hasVote());
    }

    @Override
    public void played(A action) {
        searches.forEach(search -> search.played(action));
    }

    @Override
    public void reset() {
        searches.forEach(Search::reset);
    }
}
