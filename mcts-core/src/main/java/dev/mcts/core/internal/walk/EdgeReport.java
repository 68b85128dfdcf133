package dev.mcts.core.internal.walk;

import dev.mcts.api.ActionStats;
import org.jspecify.annotations.Nullable;

/**
 * An edge as the answer sees it: real visits only, and the value in the problem's units.
 *
 * @param index its place among the node's edges
 * @param value NaN if untried
 * @param hint what the selection rule makes of it, RAVE and imaginary visits included; NaN if nothing
 */
public record EdgeReport<A>(
        int index,
        int slot,
        A action,
        long visits,
        double value,
        Range range,
        double prior,
        double hint,
        @Nullable Verdict verdict) {

    /**
     * What a proof says beyond the value.
     *
     * @param appeal orders equal proofs, higher being better
     * @param isBest whether no payoff can be higher
     * @param isDefeat whether even an untried action is a better bet
     */
    public record Verdict(int appeal, boolean isBest, boolean isDefeat) {}

    public EdgeReport<A> counted(long allVisits, double mean) {
        return new EdgeReport<>(index, slot, action, allVisits, mean, range, prior, hint, verdict);
    }

    public EdgeReport<A> proven(double exactValue, Verdict proof) {
        return new EdgeReport<>(index, slot, action, visits, exactValue, range, prior, hint, proof);
    }

    /** Returns the value on the scale of [0, 1]. */
    public double scaledValue() {
        return range.scaled(range.stored(value));
    }

    public ActionStats<A> stats() {
        return verdict == null ? ActionStats.of(action, visits, value) : ActionStats.proven(action, visits, value);
    }
}
