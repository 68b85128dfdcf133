package dev.mcts.continuous.internal.fitted;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread's place among those of a planner: what it shares with them, and whether it has a say in the decision.
 *
 * <p>Each memory errs in its own way, so the thread that promises most is no more likely to be right. One therefore
 * leads, and the others help it through what they share. They vote only on a list of actions that fitted values rank, or
 * when there was no search.
 */
public final class Teammate<S> {
    /** A thread was held up if it has taken less than this share of the steps of the busiest. */
    private static final double LEAST_SHARE_OF_STEPS = 2.0 / 3;

    final Exchange<S> exchange;
    final SharedPlans<S> plans;
    private final List<Teammate<S>> team;
    private long steps;
    private boolean isOpenToVotes;
    private @Nullable ActionCode lastSharedAction;

    private Teammate(List<Teammate<S>> team, Exchange<S> exchange, SharedPlans<S> plans) {
        this.team = team;
        this.exchange = exchange;
        this.plans = plans;
    }

    /** Returns one for each thread. */
    public static <S> List<Teammate<S>> team(int threads) {
        List<Teammate<S>> team = new ArrayList<>();
        SharedPlans<S> plans = new SharedPlans<>();
        for (Exchange<S> exchange : Exchange.<S>among(threads)) {
            team.add(new Teammate<>(team, exchange, plans));
        }
        return team;
    }

    /** No thread may be searching. */
    void startSearch() {
        plans.startSearch();
        steps = 0;
        isOpenToVotes = true;
        lastSharedAction = null;
    }

    /** Notes a run's steps, whether fitted values now choose from a list, and the last shared action that it has tried. */
    void report(long moreSteps, boolean choosesByValuesOfList, @Nullable ActionCode sharedAction) {
        steps += moreSteps;
        isOpenToVotes = choosesByValuesOfList;
        lastSharedAction = sharedAction;
    }

    /** No thread may be searching. */
    @SuppressWarnings("ReferenceEquality") // A teammate is only equal to itself.
    boolean hasVote() {
        Teammate<S> leader = leader();
        return leader == this || (isOpenToVotes && leader.isOpenToVotes);
    }

    /** Returns the first thread that was not held up, and preferably one that has tried the latest root action. */
    @SuppressWarnings("ReferenceEquality") // A code is passed on as it is.
    private Teammate<S> leader() {
        long most = team.stream().mapToLong(mate -> mate.steps).max().orElseThrow();
        return team.stream()
                .filter(mate -> mate.steps >= LEAST_SHARE_OF_STEPS * (double) most)
                .min(Comparator.comparing(mate -> mate.lastSharedAction != plans.rootAction))
                .orElseThrow();
    }
}
