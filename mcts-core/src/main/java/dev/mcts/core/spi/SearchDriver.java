package dev.mcts.core.spi;

import dev.mcts.api.Decision;
import dev.mcts.core.internal.run.BudgetMeter;
import dev.mcts.core.internal.run.Driver;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Drives a {@link Search}, from any root that is not terminal. */
final class SearchDriver<R, A> extends Driver<R, A> {
    private final Search<R, A> search;
    private final Predicate<R> isTerminal;

    SearchDriver(Search<R, A> search, Predicate<R> isTerminal, long seed, Settings settings) {
        super(seed, settings.ticker(), settings.executor());
        this.search = search;
        this.isTerminal = isTerminal;
    }

    @Override
    protected Supplier<Decision.Builder<A>> start(R root, BudgetMeter meter) {
        if (isTerminal.test(root)) {
            throw new IllegalArgumentException("state must be live, but is terminal: " + root);
        }
        Allowance allowance = new Allowance(meter, meter.budget().maxSimulations());
        search.start(root, allowance);
        return () -> {
            search.run(allowance);
            allowance.release();
            return search.decide();
        };
    }

    @Override
    protected void forget() {
        search.reset();
    }
}
