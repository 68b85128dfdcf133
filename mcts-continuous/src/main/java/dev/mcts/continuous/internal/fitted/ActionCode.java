package dev.mcts.continuous.internal.fitted;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * An action in a form that carries over to other states and to a file: a place in a space's list, or the random numbers
 * that its sampler reads, each a share of [0, 1). Immutable.
 */
final class ActionCode {
    private static final double[] NO_SHARES = {};
    /** Shared, so that they stay in the processor's cache. */
    private static final ActionCode[] SHORT_LIST = IntStream.range(0, ActionCodec.MAX_LISTED)
            .mapToObj(place -> new ActionCode(place, NO_SHARES))
            .toArray(ActionCode[]::new);

    /** The place in the list, or -1 for a draw. */
    final int place;

    final double[] shares;

    private ActionCode(int place, double[] shares) {
        this.place = place;
        this.shares = shares;
    }

    static ActionCode listed(int place) {
        return place < SHORT_LIST.length ? SHORT_LIST[place] : new ActionCode(place, NO_SHARES);
    }

    /** Takes over the array, and moves each share into [0, 1). */
    static ActionCode drawn(double[] shares) {
        for (int index = 0; index < shares.length; index++) {
            shares[index] = Math.max(0, Math.min(Math.nextDown(1.0), shares[index]));
        }
        return new ActionCode(-1, shares);
    }

    boolean isListed() {
        return place >= 0;
    }

    boolean matches(ActionCode other) {
        return place == other.place && Arrays.equals(shares, other.shares);
    }
}
