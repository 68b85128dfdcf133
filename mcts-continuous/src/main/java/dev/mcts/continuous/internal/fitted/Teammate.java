package dev.mcts.continuous.internal.fitted;

import java.util.ArrayList;
import java.util.List;

/**
 * One thread's place among those of a planner: what it shares with them, and whether it has a say in the decision.
 *
 * <p>Each memory errs in its own way, so the thread that promises most is no more likely to be right. One therefore
 * leads, and the others help it through what they share. Only where they all value one list of actions do they vote.
 */
public final class Teammate<S> {
    /** A thread was held up if it has taken less than this share of the steps of the busiest. */
    private static final double LEAST_SHARE_OF_STEPS = 2.0 / 3;

    final Exchange<S> exchange;
    final SharedPlans<S> plans;
    private final List<Teammate<S>> team;
    private long steps;
    private boolean valuesList;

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
        valuesList = false;
    }

    /** Notes a run's steps, and whether the thread now chooses from a list by its fitted values alone. */
    void report(long moreSteps, boolean choosesByValuesOfList) {
        steps += moreSteps;
        valuesList = choosesByValuesOfList;
    }

    /** No thread may be searching. */
    @SuppressWarnings("ReferenceEquality") // A teammate is only equal to itself.
    boolean hasVote() {
        double enough = LEAST_SHARE_OF_STEPS
                * (double) team.stream().mapToLong(mate -> mate.steps).max().orElseThrow();
        Teammate<S> leader =
                team.stream().filter(mate -> mate.steps >= enough).findFirst().orElseThrow();
        return leader == this || (valuesList && leader.valuesList);
    }

    void forget() {
        exchange.forget();
        plans.forget();
    }
}
