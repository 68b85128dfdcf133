package dev.mcts.continuous;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.internal.Checks;
import dev.mcts.continuous.internal.fitted.FittedSearch;
import dev.mcts.continuous.internal.fitted.FittedSettings;
import dev.mcts.continuous.internal.fitted.SavedMemory;
import dev.mcts.continuous.internal.fitted.Teammate;
import dev.mcts.continuous.internal.memory.Memory;
import dev.mcts.continuous.internal.memory.MemorySearch;
import dev.mcts.continuous.internal.memory.MemorySettings;
import dev.mcts.continuous.internal.memory.PriorVisits;
import dev.mcts.continuous.internal.memory.SearchContext;
import dev.mcts.core.spi.Search;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Setup;
import dev.mcts.core.spi.Simulator;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

    /** Null where the planner keeps mean returns. */
    private @Nullable FittedSettings<S> fitted;

    private @Nullable SavedMemory<S> loaded;
    private int searchesMade;
    private List<Teammate<S>> team = List.of();

    /** Collects the searches of the savable planner that is being built. */
    private @Nullable List<FittedSearch<S, A>> savable;

    MemorySetup(
            Settings settings,
            Simulator<S, A> problem,
            MemorySettings rules,
            Supplier<IntFunction<Memory<S>>> memories,
            @Nullable FittedSettings<S> fitted) {
        super(settings, problem);
        this.rules = rules;
        this.memories = memories;
        this.fitted = fitted;
    }

    /**
     * Gives each action imaginary visits of a value of your choice, which steer simulations where the memory knows
     * little. They are added after compression. The root tries all its actions and ignores them. The supplier is called
     * once for each thread, so a prior may keep scratch space. Where {@code UctSetup.priors} say how likely each action is,
     * this says what it is worth. It makes the state tree keep {@linkplain StateTreeBuilder#meanReturns() mean returns}.
     *
     * @throws IllegalArgumentException if {@code visits} is not positive and finite, or a memory was loaded
     */
    public MemorySetup<S, A> actionPrior(double visits, Supplier<? extends ActionPrior<S, A>> prior) {
        Checks.positive("the visits of actionPrior", visits);
        requireNonNull(prior, "prior");
        Checks.refuse(loaded != null, "actionPrior cannot be combined with load");
        fitted = null;
        this.prior = () -> new PriorVisits<>(requireNonNull(prior.get(), "the supplier's prior")::fill, visits);
        return this;
    }

    /**
     * Starts every planner built from now on from the memory that a {@link SavablePlanner} wrote. Give it the same
     * evaluator and kernel as the writer had. If the actions have another shape, its first search throws an
     * {@link IllegalArgumentException}.
     *
     * @throws IOException if the file is unreadable, damaged, of a newer version, or for other bounds, another discount
     *     or another horizon
     * @throws IllegalArgumentException if the planner keeps mean returns
     */
    public MemorySetup<S, A> load(Path file) throws IOException {
        FittedSettings<S> settings = fittedFor("load");
        try (InputStream in = Files.newInputStream(file)) {
            loaded = SavedMemory.read(in, file.toString(), settings);
        }
        return this;
    }

    /** Reads a memory as {@link #load(Path)} does, and leaves the stream open, just behind it. */
    public MemorySetup<S, A> load(InputStream in) throws IOException {
        loaded = SavedMemory.read(requireNonNull(in, "in"), "the stream", fittedFor("load"));
        return this;
    }

    /**
     * Returns a new planner, as {@link #build()} does, that can save its memory.
     *
     * @throws IllegalArgumentException if the planner keeps mean returns
     */
    public synchronized SavablePlanner<S, A> buildSavable() {
        FittedSettings<S> settings = fittedFor("buildSavable");
        List<FittedSearch<S, A>> searches = new ArrayList<>();
        savable = searches;
        try {
            return new SavableStateTree<>(build(), settings, searches);
        } finally {
            savable = null;
        }
    }

    private FittedSettings<S> fittedFor(String call) {
        if (fitted == null) {
            throw new IllegalArgumentException(
                    call + " needs the state tree's fitted values, but this planner keeps mean "
                            + "returns, as WUCT does, and a state tree with a partition, an actionPrior or a setting of meanReturns()");
        }
        return fitted;
    }

    @Override
    protected synchronized Search<S, A> newSearch(Simulator<S, A> simulator, UniformRandomProvider rng) {
        if (fitted != null) {
            int thread = searchesMade;
            if (thread == 0) {
                team = Teammate.team(settings().threads());
            }
            var search = new FittedSearch<>(
                    simulator, rng, newEvaluation(simulator), fitted, team.get(thread), MemoryReport::new);
            searchesMade = (thread + 1) % settings().threads();
            if (loaded != null) {
                loaded.loadInto(search, thread);
            }
            if (savable != null) {
                savable.add(search);
            }
            return search;
        }
        SearchContext<S, A> context = new SearchContext<>(
                simulator, rng, newEvaluation(simulator), memories.get(), prior == null ? null : prior.get());
        return new MemorySearch<>(context, rules, MemoryReport::new);
    }
}
