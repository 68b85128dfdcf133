package dev.mcts.continuous.internal.memory;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Randoms;
import dev.mcts.core.FinalChoice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Plain counts and means for the actions of the searched state, from this search alone. The memory blurs a state with
 * its neighbours, and the one state that the decision is about deserves better.
 */
final class RootBandit<A> {
    private final List<A> actions;
    private final int[] ids;
    private final long[] visitsByArm;
    private ActionTotals tally;
    private ActionTotals sinceRenewal;
    private final Ucb ucb;
    private long visits;

    /** Shuffles the actions once, so that ranking can break ties at random without drawing. */
    RootBandit(Map<A, Integer> idsByAction, UniformRandomProvider rng) {
        actions = Randoms.shuffled(rng, idsByAction.keySet());
        ids = actions.stream().mapToInt(idsByAction::get).toArray();
        visitsByArm = new long[ids.length];
        tally = emptyTotals();
        sinceRenewal = emptyTotals();
        ucb = new Ucb(rng);
    }

    long visits() {
        return visits;
    }

    A action(int arm) {
        return actions.get(arm);
    }

    int id(int arm) {
        return ids[arm];
    }

    int[] ids() {
        return ids;
    }

    int choose(double weight) {
        return visits < ids.length ? (int) visits : ucb.choose(tally, weight * Ucb.bonus((double) visits));
    }

    void add(int arm, double value) {
        tally.add(arm, 1, value);
        sinceRenewal.add(arm, 1, value);
        visitsByArm[arm]++;
        visits++;
    }

    /** Forgets the returns from before the previous call, as {@link RecentMemory#renew} does. */
    void renew() {
        tally = sinceRenewal;
        sinceRenewal = emptyTotals();
    }

    private ActionTotals emptyTotals() {
        ActionTotals totals = new ActionTotals();
        totals.cover(IntStream.range(0, ids.length).toArray(), ids.length, ids.length);
        return totals;
    }

    /** Returns the actions best first, given the memory's estimate of {@link #ids} and range of returns. */
    List<ActionStats<A>> rank(ActionTotals remembered, MemorySettings.Answer answer, double range) {
        List<ActionStats<A>> ranked = new ArrayList<>(ids.length);
        for (int arm = 0; arm < ids.length; arm++) {
            double own = tally.mean(arm);
            double shared = remembered.mean(ids[arm]);
            double value = Double.isNaN(own)
                    ? shared
                    : answer.blendsMemory() && !Double.isNaN(shared) ? (own + shared) / 2 : own;
            ranked.add(ActionStats.of(actions.get(arm), visitsByArm[arm], value));
        }
        ranked.sort(Comparator.<ActionStats<A>>comparingDouble(stats -> -merit(stats, answer.choice(), range))
                // NaN sorts above every number, so an action of unknown value comes last.
                .thenComparingDouble(stats -> -stats.value()));
        return ranked;
    }

    /** Returns what ranks before the value. */
    private static double merit(ActionStats<?> stats, FinalChoice choice, double range) {
        double visits = (double) stats.visits();
        return switch (choice) {
            case MOST_VISITS -> visits;
            case HIGHEST_VALUE -> 0;
            case LOWER_BOUND -> visits == 0 ? Double.NEGATIVE_INFINITY : stats.value() - range / Math.sqrt(visits);
        };
    }
}
