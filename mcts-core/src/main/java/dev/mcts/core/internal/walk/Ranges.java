package dev.mcts.core.internal.walk;

import dev.mcts.api.ModelException;
import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Simulator;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Turns a simulation's result into a return for each edge of its path, and keeps the range of those returns: for each
 * player in a game, and for each depth in an MDP, where returns shrink with the steps left. A range is immutable and
 * seldom replaced, so threads read it without a lock.
 */
public final class Ranges {
    private final Simulator<?, ?> problem;
    private final boolean byDepth;
    private @Nullable Range[] ranges;
    private volatile boolean wasBlind;

    Ranges(Simulator<?, ?> problem) {
        this.problem = problem;
        byDepth = problem.isMdp();
        ranges = new Range[problem.players()];
    }

    /** Returns the range of the returns that a player gets from a state at this depth. */
    public Range at(int depth, int player) {
        return get(byDepth ? depth : player);
    }

    /** Widens the root's range to hold returns that were seen elsewhere. */
    public synchronized void includeAtRoot(int player, double low, double high) {
        int index = byDepth ? 0 : player;
        include(index, low / 2 + high / 2, low, high);
    }

    /** Sets the stored return of each edge of a path, widening ranges to hold them. */
    public void value(Path<?> path) {
        if (byDepth) {
            valueRewards(path);
        } else if (path.returns().isBlind()) {
            valueBlindly(path);
        } else {
            valuePayoffs(path);
        }
    }

    /** Follows the root down by so many steps. */
    void descend(int steps) {
        if (byDepth) {
            ranges = Arrays.copyOfRange(ranges, Math.min(steps, ranges.length), ranges.length);
        }
    }

    private void valueRewards(Path<?> path) {
        double discount = problem.discount();
        double total = path.returns().get(0);
        for (int depth = path.length() - 1; depth >= 0; depth--) {
            total = path.reward(depth) + discount * total;
            if (!Double.isFinite(total)) {
                throw new ModelException("The rewards of step on the way to " + path.leaf() + " add up to " + total
                        + ".\nScale them down, so that every return is finite.");
            }
            path.setValue(depth, holding(depth, total, path.returns()).stored(total));
        }
    }

    private void valuePayoffs(Path<?> path) {
        Returns returns = path.returns();
        for (int player = 0; player < problem.players(); player++) {
            path.setPayoff(player, holding(player, returns.get(player), returns).stored(returns.get(player)));
        }
    }

    /** Before any payoff is known a cut-off game stores 0, which will mean the middle once the origin is chosen. */
    private void valueBlindly(Path<?> path) {
        wasBlind = true;
        for (int player = 0; player < problem.players(); player++) {
            Range range = get(player);
            path.setPayoff(player, range.isEmpty() ? 0 : range.stored(range.low() / 2 + range.high() / 2));
        }
    }

    private Range get(int index) {
        @Nullable Range[] all = ranges;
        Range range = index < all.length ? all[index] : null;
        return range == null ? Range.EMPTY : range;
    }

    private Range holding(int index, double value, Returns returns) {
        Range range = get(index);
        return value >= range.low() && value <= range.high() ? range : widen(index, value, returns);
    }

    private synchronized Range widen(int index, double value, Returns returns) {
        return include(index, wasBlind ? mean(returns) : value, value, value);
    }

    private Range include(int index, double firstOrigin, double low, double high) {
        if (index >= ranges.length) {
            ranges = Arrays.copyOf(ranges, 2 * index + 1);
        }
        Range old = get(index).isEmpty() ? first(firstOrigin) : get(index);
        Range range = Range.of(old.origin(), Math.min(old.low(), low), Math.max(old.high(), high));
        ranges[index] = range;
        return range;
    }

    private Range first(double origin) {
        double low = Double.isFinite(problem.minPayoff()) ? problem.minPayoff() : origin;
        double high = Double.isFinite(problem.maxPayoff()) ? problem.maxPayoff() : origin;
        return Range.of(origin, Math.min(low, origin), Math.max(high, origin));
    }

    private double mean(Returns returns) {
        double mean = 0;
        for (int player = 0; player < problem.players(); player++) {
            mean += returns.get(player) / problem.players();
        }
        return mean;
    }
}
