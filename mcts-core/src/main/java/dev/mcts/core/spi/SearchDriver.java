package dev.mcts.core.spi;

import dev.mcts.api.Decision;
import dev.mcts.core.internal.run.BudgetMeter;
import dev.mcts.core.internal.run.Driver;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Drives a {@link Search}, from any root that its kind accepts. */
final class SearchDriver<R, A> extends Driver<R, A> {
    private final Search<R, A> search;
    private final UnaryOperator<R> acceptance;

    SearchDriver(Search<R, A> search, UnaryOperator<R> acceptance, long seed, Settings settings) {
        super(seed, settings.ticker(), settings.executor());
        this.search = search;
        this.acceptance = acceptance;
    }

    @Override
    protected R accept(R root) {
        return acceptance.apply(root);
    }

    @Override
    protected Supplier<Decision.Builder<A>> begin(R root, BudgetMeter meter) {
        Allowance allowance = new Allowance(meter, meter.budget().maxSimulations());
        search.start(root, allowance);
        return () -> {
            search.run(allowance);
            allowance.release();
            return search.decide();
        };
    }

    @Override
    protected void follow(A action) {
        search.played(action);
    }

    @Override
    protected void forget() {
        search.reset();
    }
}
