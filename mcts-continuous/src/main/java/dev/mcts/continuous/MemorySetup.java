package dev.mcts.continuous;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.internal.Checks;
import dev.mcts.continuous.internal.memory.Memory;
import dev.mcts.continuous.internal.memory.MemorySearch;
import dev.mcts.continuous.internal.memory.MemorySettings;
import dev.mcts.continuous.internal.memory.PriorVisits;
import dev.mcts.continuous.internal.memory.SearchContext;
import dev.mcts.core.spi.Search;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Setup;
import dev.mcts.core.spi.Simulator;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * The hooks of WUCT and the state tree.
 *
 * @param <S> the state
 * @param <A> the action
 */
public final class MemorySetup<S, A> extends Setup<S, A, MemorySetup<S, A>> {
    private final MemorySettings rules;
    private final Supplier<IntFunction<Memory<S>>> memories;
    private @Nullable Supplier<PriorVisits<S, A>> prior;

    MemorySetup(
            Settings settings,
            Simulator<S, A> problem,
            MemorySettings rules,
            Supplier<IntFunction<Memory<S>>> memories) {
        super(settings, problem);
        this.rules = rules;
        this.memories = memories;
    }

    /**
     * Gives each action imaginary visits of a value of your choice, which steer simulations where the memory knows
     * little. They are added after compression. The root tries all its actions and ignores them. The supplier is called
     * once for each thread, so a prior may keep scratch space. Where {@code UctSetup.priors} say how likely each action is,
     * this says what it is worth.
     *
     * @throws IllegalArgumentException if {@code visits} is not positive and finite
     */
    public MemorySetup<S, A> actionPrior(double visits, Supplier<? extends ActionPrior<S, A>> prior) {
        Checks.positive("the visits of actionPrior", visits);
        requireNonNull(prior, "prior");
        this.prior = () -> new PriorVisits<>(requireNonNull(prior.get(), "the supplier's prior")::fill, visits);
        return this;
    }

    @Override
    protected Search<S, A> newSearch(Simulator<S, A> simulator, UniformRandomProvider rng) {
        SearchContext<S, A> context = new SearchContext<>(
                simulator, rng, newEvaluation(simulator), memories.get(), prior == null ? null : prior.get());
        return new MemorySearch<>(context, rules, MemoryReport::new);
    }
}
