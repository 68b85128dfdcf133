package dev.mcts.core.internal.uct;

import dev.mcts.api.Budget;
import dev.mcts.api.StopReason;
import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.spi.Allowance;
import java.util.List;

/** Ends one search once the rest of its budget cannot change the answer. */
final class EarlyStop {
    /** Before this share of the time has passed, the pace so far says too little. */
    private static final double SETTLING_TIME = 0.1;

    private static final int LEAST_GAP = 8;

    private final RootedTree<?, ?> rooted;
    private final Answer<?, ?> answer;
    private final boolean keepsLeader;
    private final int inheritedVisits;
    private long dueAtVisits;
    /** More than 1 where simulations come back to the root. */
    private double visitsPerSimulation = 1;

    EarlyStop(RootedTree<?, ?> rooted, Answer<?, ?> answer, UctOptions options) {
        this.rooted = rooted;
        this.answer = answer;
        keepsLeader = options.keepsLeader();
        inheritedVisits = rooted.rootVisits();
        dueAtVisits = inheritedVisits + 1L;
    }

    /** Checks the search of this tree if that is due. It costs little otherwise. */
    void watch(Allowance allowance) {
        if (rooted.rootVisits() < dueAtVisits || allowance.remaining() == 0) {
            return;
        }
        // Other threads may be searching: whatever has begun and is not in these visits can still go to any action.
        List<? extends EdgeReport<?>> ranked = answer.ranked();
        long gained = Math.max(0, ranked.stream().mapToLong(EdgeReport::visits).sum() - inheritedVisits);
        long remaining = allowance.remaining();
        long begun = allowance.budget().maxSimulations() - remaining;
        long done = Math.min(gained, begun);
        long inFlight = begun - done;
        visitsPerSimulation = Math.max(1, (double) gained / (double) Math.max(1, begun));
        dueAtVisits = rooted.rootVisits() + check(ranked, allowance, Math.max(1, done), inFlight, remaining);
    }

    /** Stops the search if it is decided, and returns how many simulations to run before asking again. */
    long check(List<? extends EdgeReport<?>> ranked, Allowance allowance, long done, long inFlight, long remaining) {
        boolean widens = rooted.tree().widens(rooted.tree().root());
        if (ranked.size() == 1 && !widens) {
            allowance.stop(StopReason.DECIDED);
        }
        if (!keepsLeader) {
            return Integer.MAX_VALUE;
        }
        double shortfall = expectedRest(allowance, done, (double) remaining)
                + (double) inFlight
                - lead(ranked) / visitsPerSimulation;
        if (shortfall < 0) {
            allowance.stop(StopReason.DECIDED);
        }
        // A simulation closes the gap by at most 2, and the pace may change, so look again soon enough for both.
        return (long) Math.max(LEAST_GAP, Math.min(shortfall / 2, (double) done));
    }

    /** A proof competes by value and not by visits, so only one that loses leaves the lead safe. */
    private static double lead(List<? extends EdgeReport<?>> ranked) {
        long runnerUp = 0;
        for (int place = 0; place < ranked.size(); place++) {
            EdgeReport.Verdict verdict = ranked.get(place).verdict();
            if (verdict != null && (place == 0 || !verdict.isDefeat())) {
                return 0;
            } else if (verdict == null && place > 0) {
                runnerUp = Math.max(runnerUp, ranked.get(place).visits());
            }
        }
        return (double) (ranked.get(0).visits() - runnerUp);
    }

    private static double expectedRest(Allowance allowance, long done, double rest) {
        double time = (double) allowance.budget().maxNanos();
        double elapsed = (double) allowance.elapsedNanos();
        boolean knowsPace = allowance.budget().maxNanos() != Budget.UNLIMITED && elapsed > SETTLING_TIME * time;
        return knowsPace ? Math.min(rest, (double) done * Math.max(0, time - elapsed) / elapsed) : rest;
    }
}
