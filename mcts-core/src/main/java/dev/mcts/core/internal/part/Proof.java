package dev.mcts.core.internal.part;

import dev.mcts.core.spi.Returns;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The exact payoffs of best play after an edge, and how many more moves the game then lasts. Edges share proofs. */
public final class Proof {
    private final double[] payoffs;
    private final int distance;

    /** A race only makes a second, equal proof. */
    private @Nullable Proof longer;

    /** Keeps the array. */
    public Proof(double[] payoffs, int distance) {
        this.payoffs = payoffs;
        this.distance = distance;
    }

    static Proof ofTerminal(Returns returns, int players) {
        double[] payoffs = new double[players];
        Arrays.setAll(payoffs, returns::get);
        return new Proof(payoffs, 0);
    }

    public double payoff(int player) {
        return payoffs[player];
    }

    public int distance() {
        return distance;
    }

    /** Returns this proof as seen from one move earlier. */
    Proof longer() {
        Proof proof = longer;
        if (proof == null) {
            proof = new Proof(payoffs, distance + 1);
            longer = proof;
        }
        return proof;
    }

    /** Returns whether a player gets less than the others do on average. */
    boolean isBehind(int player) {
        double lead = 0;
        for (double other : payoffs) {
            lead += payoffs[player] - other;
        }
        return lead < 0;
    }

    boolean paysAs(Proof other) {
        for (int player = 0; player < payoffs.length; player++) {
            if (payoffs[player] != other.payoffs[player]) {
                return false;
            }
        }
        return true;
    }

    boolean paysAs(Returns returns) {
        for (int player = 0; player < payoffs.length; player++) {
            if (payoffs[player] != returns.get(player)) {
                return false;
            }
        }
        return true;
    }

    void copyTo(Returns returns) {
        for (int player = 0; player < payoffs.length; player++) {
            returns.set(player, payoffs[player]);
        }
    }
}
