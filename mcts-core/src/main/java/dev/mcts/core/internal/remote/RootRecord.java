package dev.mcts.core.internal.remote;

import static java.util.Objects.requireNonNull;

import dev.mcts.core.internal.part.Proof;
import org.jspecify.annotations.Nullable;

/**
 * What some simulations found at a root, in the problem's units: for each action, in the problem's order, the visits,
 * their mean and any proof; and the range of the returns.
 */
public final class RootRecord {
    private final long[] visits;
    private final double[] means;
    private final @Nullable Proof[] proofs;
    private double low = Double.POSITIVE_INFINITY;
    private double high = Double.NEGATIVE_INFINITY;

    public RootRecord(int actions) {
        visits = new long[actions];
        means = new double[actions];
        proofs = new Proof[actions];
    }

    public int size() {
        return visits.length;
    }

    public long visits(int action) {
        return visits[action];
    }

    public double mean(int action) {
        return means[action];
    }

    public boolean isProven(int action) {
        return proofs[action] != null;
    }

    public int provenDistance(int action) {
        return requireNonNull(proofs[action]).distance();
    }

    public double provenPayoff(int action, int player) {
        return requireNonNull(proofs[action]).payoff(player);
    }

    @Nullable
    Proof proof(int action) {
        return proofs[action];
    }

    public boolean hasRange() {
        return low <= high;
    }

    public double low() {
        return low;
    }

    public double high() {
        return high;
    }

    public void add(RootRecord other) {
        widen(other.low, other.high);
        for (int action = 0; action < size(); action++) {
            add(action, other.visits[action], other.means[action]);
            prove(action, other.proofs[action]);
        }
    }

    public void add(int action, long count, double mean) {
        means[action] = pooled(visits[action], means[action], count, mean);
        visits[action] += count;
    }

    public void prove(int action, double[] payoffs, int distance) {
        prove(action, new Proof(payoffs, distance));
    }

    /** Keeps the first proof of an action. */
    void prove(int action, @Nullable Proof proof) {
        if (proofs[action] == null) {
            proofs[action] = proof;
        }
    }

    public void widen(double lowest, double highest) {
        low = Math.min(low, lowest);
        high = Math.max(high, highest);
    }

    /** Weighs two means without forming sums, which could overflow. The mean of no visits is ignored. */
    static double pooled(long count, double mean, long otherCount, double otherMean) {
        if (count == 0 || otherCount == 0 || mean == otherMean) {
            return otherCount == 0 ? mean : otherMean;
        }
        double share = (double) otherCount / (double) (count + otherCount);
        return mean * (1 - share) + otherMean * share;
    }
}
