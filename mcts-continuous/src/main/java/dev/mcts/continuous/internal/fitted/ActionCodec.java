package dev.mcts.continuous.internal.fitted;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ModelException;
import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;

/** Turns {@link ActionCode}s into the actions of a state. A long list is sampled like an interval. */
final class ActionCodec<S, A> {
    /** The longest list of which every stored state tries every action. */
    static final int MAX_LISTED = 32;

    /** Further numbers that a sampler reads follow from these. */
    static final int MAX_SHARES = 256;

    private final Simulator<S, A> simulator;
    private final Replay replay = new Replay();

    ActionCodec(Simulator<S, A> simulator) {
        this.simulator = simulator;
    }

    /** Returns whether a space is small enough to be tried whole. */
    static boolean isShortList(ActionSpace<?> space) {
        return space.isFinite() && space.listed().size() <= MAX_LISTED;
    }

    A decode(S state, ActionSpace<A> space, ActionCode code) {
        int listed = space.listed().size();
        if (code.isListed() && listed > 0) {
            return simulator.listed(state, space, Math.min(code.place, listed - 1));
        }
        return decode(state, space, code.shares, 0, code.shares.length);
    }

    /** Returns the action for some of an array's shares, which may lie outside [0, 1). */
    A decode(S state, ActionSpace<A> space, double[] shares, int from, int to) {
        if (space.isFinite()) {
            int size = space.listed().size();
            int place = from == to ? 0 : (int) (shares[from] * size);
            return simulator.listed(state, space, Math.max(0, Math.min(size - 1, place)));
        }
        A action = simulator.sample(state, space, replay.of(shares, from, to));
        if (space.canTestLegality() && !space.contains(action)) {
            throw ModelException.of("actions", "sampled " + action + ", which its own isLegal refuses.", state);
        }
        return action;
    }

    /** Returns how many shares make an action of this space. */
    int axes(S state, ActionSpace<A> space) {
        if (space.isFinite()) {
            return 1;
        }
        simulator.sample(state, space, replay.of(replay.shares, 0, 0));
        return Math.max(1, Math.min(replay.position, MAX_SHARES));
    }

    /** Gives the shares as random numbers, and then numbers that depend on them, so that a rejection loop ends. */
    private static final class Replay implements UniformRandomProvider {
        private double[] shares = {};
        private int from;
        private int to;
        private int position;
        private long digest;

        Replay of(double[] shares, int from, int to) {
            this.shares = shares;
            this.from = from;
            this.to = to;
            position = 0;
            digest = 0;
            return this;
        }

        @Override
        public long nextLong() {
            int at = from + position++;
            if (at >= to) {
                return StratifiedDraws.mix(digest + position);
            }
            long bits = (long) (Math.max(0, Math.min(Math.nextDown(1.0), shares[at])) * 0x1p53) << 11;
            digest = 31 * digest + bits;
            return bits;
        }
    }
}
