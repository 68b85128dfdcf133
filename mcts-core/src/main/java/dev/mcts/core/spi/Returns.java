package dev.mcts.core.spi;

import java.util.Arrays;
import java.util.Objects;

/** What a {@link Rollout} found: a return for each player and, for RAVE, who played what. Reused, and for one thread. */
public final class Returns {
    private final double[] values;
    private int[] trace = new int[0];
    private int traceEnd;
    private boolean cutOff;
    private boolean blind;

    /** Creates empty returns. An {@code Mdp} has one player. */
    public Returns(int players) {
        values = new double[players];
        clear();
    }

    /** Sets a player's return, in the problem's units. */
    public void set(int player, double value) {
        values[player] = value;
    }

    /** Returns a player's return, or NaN if it is not set. */
    public double get(int player) {
        return values[player];
    }

    /** Records the next action played, under the key that {@code actionKeys} gives it. A negative key is ignored. */
    public void trace(int player, int key) {
        if (key < 0) {
            return;
        }
        if (traceEnd == trace.length) {
            trace = Arrays.copyOf(trace, Math.max(64, 2 * traceEnd));
        }
        trace[traceEnd] = player;
        trace[traceEnd + 1] = key;
        traceEnd += 2;
    }

    /** Returns how many actions were traced. */
    public int traceLength() {
        return traceEnd / 2;
    }

    /** Returns who played a traced action, counted from the first. */
    public int tracedPlayer(int index) {
        return trace[Objects.checkIndex(2 * index, traceEnd)];
    }

    /** Returns the key of a traced action, counted from the first. */
    public int tracedKey(int index) {
        return trace[Objects.checkIndex(2 * index, traceEnd) + 1];
    }

    /** Records that the rollout ran out of steps in a live state. */
    public void cutOff() {
        cutOff = true;
    }

    /** Returns whether the rollout ran out of steps in a live state. */
    public boolean isCutOff() {
        return cutOff;
    }

    /** Returns whether the returns are 0 only because a game was cut off before any payoff was declared or seen. */
    public boolean isBlind() {
        return blind;
    }

    /** Empties the returns and the trace. */
    public void clear() {
        for (int player = 0; player < values.length; player++) {
            values[player] = Double.NaN;
        }
        traceEnd = 0;
        cutOff = false;
        blind = false;
    }

    void markBlind() {
        blind = true;
    }
}
