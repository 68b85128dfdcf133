package dev.mcts.continuous.internal.memory;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.Box;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.ModelException;
import dev.mcts.continuous.internal.memory.MemorySettings.Receding;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Search;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The search of WUCT and the state tree: decides what is kept from one call to the next, and when to recede.
 *
 * <p>If a short horizon cuts off a problem, a return depends mostly on how many steps were left, and a
 * memory that pools all steps learns noise. In receding mode each step from the root has a memory of its own. That
 * numbering shifts with the root, so every search then starts empty.
 *
 * @param <S> the state
 * @param <A> the action
 */
public final class MemorySearch<S, A> implements Search<S, A> {
    private static final int FIRST_GUESS_OF_SIMULATIONS = 100;

    private record Root<S, A>(S state, RootBandit<A> bandit) {}

    private final SearchContext<S, A> context;
    private final MemorySettings settings;
    private final ActionSelector<S, A> selector;
    private final BiFunction<Boolean, Optional<Box>, Object> report;
    private @Nullable SimulationRunner<S, A> runner;
    private @Nullable Root<S, A> root;
    private boolean receding;
    private boolean hasCheckedActions;
    private long lastSimulations = FIRST_GUESS_OF_SIMULATIONS;
    private long cutOffs;

    /** Creates a search. {@code report} makes a decision's detail from the mode and the root's region. */
    public MemorySearch(
            SearchContext<S, A> context, MemorySettings settings, BiFunction<Boolean, Optional<Box>, Object> report) {
        this.context = context;
        this.settings = settings;
        this.selector = new ActionSelector<>(new Compression(settings.compression()), context.prior(), context.rng());
        this.report = report;
        this.receding = settings.receding() == Receding.ALWAYS;
    }

    @Override
    public void start(S state, Allowance allowance) {
        boolean willSimulate = !allowance.isHalted();
        if (willSimulate) {
            context.simulator().checkStates(state, false);
            checkActions(state);
        }
        boolean startsEmpty = willSimulate && (receding || !settings.reuse());
        if (startsEmpty || (runner != null && runner.candidates().hasOverflowed())) {
            runner = null;
        }
        Candidates<S, A> candidates = runner != null
                ? runner.candidates()
                : new Candidates<>(context.simulator(), settings.poolSize(), context.rng());
        if (willSimulate) {
            long remembered = runner != null ? runner.simulations() : 0;
            candidates.widen((double) remembered + expectedSimulations(allowance));
        }
        root = new Root<>(state, new RootBandit<>(candidates.atRoot(state), context.rng()));
        if (runner == null) {
            runner = new SimulationRunner<>(context, settings, candidates, selector, receding);
        }
        cutOffs = 0;
    }

    @Override
    public void run(Allowance allowance) {
        S state = requireNonNull(root).state();
        RootBandit<A> bandit = root.bandit();
        while (allowance.tryBegin()) {
            simulate(requireNonNull(runner), state, bandit);
            lastSimulations = bandit.visits();
        }
    }

    @Override
    public Decision.Builder<A> decide() {
        RootBandit<A> bandit = requireNonNull(root).bandit();
        ActionTotals remembered = requireNonNull(runner).recall(root.state(), bandit.ids());
        return Decision.builder(bandit.rank(remembered, settings.answer(), runner.rangeOfReturns()))
                .nodes(runner.memory().size())
                .cutOffs(cutOffs)
                .detail(report.apply(receding, runner.memory().region()));
    }

    @Override
    public void reset() {
        runner = null;
        root = null;
        receding = settings.receding() == Receding.ALWAYS;
    }

    private void simulate(SimulationRunner<S, A> current, S state, RootBandit<A> bandit) {
        boolean wasCutOff = current.play(state, bandit);
        if (wasCutOff) {
            cutOffs++;
        }
        if (wasCutOff && !receding && settings.receding() == Receding.ONCE_CUT_OFF) {
            current.reportUnmixed(state, bandit);
            runner = new SimulationRunner<>(context, settings, current.candidates(), selector, true);
            receding = true;
        } else {
            current.learn(state, bandit);
        }
    }

    private long expectedSimulations(Allowance allowance) {
        Budget budget = allowance.budget();
        boolean isCounted = budget.maxSimulations() != Budget.UNLIMITED && budget.maxNanos() == Budget.UNLIMITED;
        return isCounted ? allowance.remaining() : Math.min(allowance.remaining(), lastSimulations);
    }

    /** Without a working equals every action would be new in every state, and nothing would be learned. */
    private void checkActions(S state) {
        if (hasCheckedActions) {
            return;
        }
        List<A> first = context.simulator().actions(state).listed();
        List<A> second = context.simulator().actions(state).listed();
        if (first.size() <= ActionCatalog.MAX_ACTIONS
                && !(first.equals(second) && first.hashCode() == second.hashCode())) {
            throw ModelException.of("actions", """
                    gave unequal lists when called twice.
                    Maybe the action has no equals and hashCode, or is a record that holds an array.""", state);
        }
        hasCheckedActions = true;
    }
}
