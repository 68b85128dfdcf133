package dev.mcts.core.internal.remote;

import static java.util.Objects.requireNonNull;

import dev.mcts.core.internal.part.Proof;
import org.jspecify.annotations.Nullable;

/** What some simulations found on an edge: the visits, their mean in the mover's units, any proof, and the edges below. */
public final class Branch<A> {
    private final A action;
    private long visits;
    private double mean;
    private @Nullable Proof proof;
    private @Nullable Branches<A> below;

    Branch(A action) {
        this.action = action;
    }

    public A action() {
        return action;
    }

    public long visits() {
        return visits;
    }

    public double mean() {
        return mean;
    }

    public boolean isProven() {
        return proof != null;
    }

    public int provenDistance() {
        return requireNonNull(proof).distance();
    }

    public double provenPayoff(int player) {
        return requireNonNull(proof).payoff(player);
    }

    @Nullable
    Proof proof() {
        return proof;
    }

    /** Returns the edges of the node that this one leads to, or null if that is left out. */
    public @Nullable Branches<A> below() {
        return below;
    }

    public void setBelow(Branches<A> branches) {
        below = branches;
    }

    public void add(long count, double value) {
        mean = pooled(visits, mean, count, value);
        visits += count;
    }

    public void prove(double[] payoffs, int distance) {
        prove(new Proof(payoffs, distance));
    }

    /** Keeps the first proof. */
    void prove(@Nullable Proof news) {
        if (proof == null) {
            proof = news;
        }
    }

    void subtract(Branch<A> part) {
        visits -= Math.min(visits, part.visits);
        if (visits > 0 && part.visits > 0) {
            double rest = mean + (mean - part.mean) * ((double) part.visits / (double) visits);
            mean = Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, rest));
        }
        if (below != null && part.below != null) {
            below.subtract(part.below);
        }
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
