package dev.mcts.testkit;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Mdp;
import dev.mcts.api.ModelException;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.api.StopReason;
import java.time.Duration;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** Flat Monte Carlo that keeps every promise of {@link Planner}, except one if given a fault. */
final class FlatPlanner<S, A> implements Planner<S, A> {
    enum Fault {
        NONE,
        PICKS_THE_WORST,
        SCALES_VALUES,
        KEEPS_THE_FIRST_ACTIONS,
        RUNS_ONE_TOO_MANY,
        VALUES_UNTRIED_AT_ZERO,
        IGNORES_THE_CONDITION,
        CLEARS_THE_INTERRUPT,
        NEVER_REPORTS,
        IGNORES_THE_SEED,
        NEVER_FORGETS,
        SEARCHES_TERMINAL_STATES,
        ADMITS_A_RESET,
        WRAPS_EXCEPTIONS,
        ACCEPTS_NAN
    }

    private final Mdp<S, A> mdp;
    private final Fault fault;
    private final UniformRandomProvider rng;
    private final AtomicBoolean busy = new AtomicBoolean();
    private final Map<A, DoubleSummaryStatistics> returns = new LinkedHashMap<>();
    private S root;

    FlatPlanner(Mdp<S, A> mdp, long seed, Fault fault) {
        this.mdp = mdp;
        this.fault = fault;
        this.rng = RandomSource.SPLIT_MIX_64.create(fault == Fault.IGNORES_THE_SEED ? System.nanoTime() : seed);
    }

    @Override
    public Decision<A> search(S state, Budget budget) {
        return search(state, budget, Duration.ofDays(1), report -> {});
    }

    @Override
    public Decision<A> search(S state, Budget budget, Duration interval, Consumer<? super Decision<A>> progress) {
        if (interval.isZero() || (mdp.isTerminal(state) && fault != Fault.SEARCHES_TERMINAL_STATES)) {
            throw new IllegalArgumentException();
        }
        if (!busy.compareAndSet(false, true)) {
            throw new IllegalStateException();
        }
        try {
            if (!state.equals(root) && (root == null || fault != Fault.KEEPS_THE_FIRST_ACTIONS)) {
                root = state;
                returns.clear();
                mdp.actions(state).listed().forEach(action -> returns.put(action, new DoubleSummaryStatistics()));
            }
            return run(budget, fault == Fault.NEVER_REPORTS ? report -> {} : progress);
        } catch (UnsupportedOperationException thrown) {
            throw fault == Fault.WRAPS_EXCEPTIONS ? new IllegalStateException(thrown) : thrown;
        } finally {
            busy.set(false);
        }
    }

    @Override
    public void reset() {
        if (busy.get() && fault != Fault.ADMITS_A_RESET) {
            throw new IllegalStateException();
        }
        if (!busy.get() && fault != Fault.NEVER_FORGETS) {
            root = null;
        }
    }

    private Decision<A> run(Budget budget, Consumer<? super Decision<A>> progress) {
        long began = System.nanoTime();
        for (long done = 0; ; done++) {
            StopReason reason = stopReason(budget, done, done == 0 ? 0 : System.nanoTime() - began);
            if (reason != StopReason.RUNNING) {
                return decide().simulations(done).stopReason(reason).build();
            }
            A action = mdp.actions(root).sample(rng);
            returns.get(action).accept(simulate(root, action));
            if (done == 10) {
                progress.accept(decide().build());
            }
        }
    }

    private StopReason stopReason(Budget budget, long done, long nanos) {
        if (budget.conditionHolds() && fault != Fault.IGNORES_THE_CONDITION) {
            return StopReason.CONDITION;
        } else if (fault == Fault.CLEARS_THE_INTERRUPT
                ? Thread.interrupted()
                : Thread.currentThread().isInterrupted()) {
            return StopReason.INTERRUPTED;
        } else if (done - (fault == Fault.RUNS_ONE_TOO_MANY ? 1 : 0) >= budget.maxSimulations()) {
            return StopReason.SIMULATIONS;
        }
        return nanos >= budget.maxNanos() ? StopReason.TIME : StopReason.RUNNING;
    }

    private double simulate(S state, A action) {
        if (mdp.isTerminal(state)) {
            return 0;
        }
        Step<S> step = mdp.step(state, action, rng);
        if (Double.isNaN(step.reward()) && fault != Fault.ACCEPTS_NAN) {
            throw new ModelException("NaN");
        }
        return step.reward() + simulate(step.state(), mdp.actions(step.state()).sample(rng));
    }

    private Decision.Builder<A> decide() {
        Comparator<ActionStats<A>> worstFirst = Comparator.comparingDouble(ActionStats::value);
        return Decision.builder(returns.entrySet().stream()
                .map(entry -> ActionStats.of(entry.getKey(), entry.getValue().getCount(), value(entry.getValue())))
                .sorted(fault == Fault.PICKS_THE_WORST ? worstFirst : worstFirst.reversed())
                .toList());
    }

    private double value(DoubleSummaryStatistics seen) {
        if (seen.getCount() == 0) {
            return fault == Fault.VALUES_UNTRIED_AT_ZERO ? 0 : Double.NaN;
        }
        return seen.getAverage() / (fault == Fault.SCALES_VALUES ? 1_402 : 1);
    }
}
