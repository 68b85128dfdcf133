package dev.mcts.core.internal.line;

import dev.mcts.api.internal.ObjectGraph;
import dev.mcts.core.spi.Simulator;
import org.jspecify.annotations.Nullable;

/** The best line known from the root, which a planner's threads share. It outlives the tree. */
public final class BestLine<S, A> {
    private static final int MOST_STEPS_AHEAD = 8;

    private volatile @Nullable Line<S, A> line;
    private volatile boolean isAbandoned;
    private int startHash;
    private int roots;

    @Nullable
    Line<S, A> get() {
        return line;
    }

    /** Keeps a line from the root, if it rivals the best. */
    void offer(Line<S, A> candidate) {
        Line<S, A> seen = line;
        if (seen == null || candidate.rivals(seen)) {
            synchronized (this) {
                Line<S, A> best = line;
                if (!isAbandoned && (best == null || candidate.rivals(best))) {
                    line = candidate;
                }
            }
        }
    }

    /** Keeps what lies beyond a new root, if the line leads there. */
    void moveTo(S root, Simulator<S, A> problem) {
        Line<S, A> old = line;
        line = null;
        if (old != null) {
            // A start that the caller has changed in place would equal itself.
            boolean isIntact = problem.canKeepStates() && old.state(0).hashCode() == startHash;
            line = rest(old, isIntact ? 0 : 1, root, problem);
        }
        Line<S, A> kept = line;
        roots += old != null && kept != null && kept.length() == old.length() ? 0 : 1;
        startHash = isAbandoned ? 0 : root.hashCode();
    }

    /** Returns a number that changes whenever the root does. */
    int roots() {
        return roots;
    }

    /** Returns what is left of a line at a state that it soon reaches, or null. */
    static <S, A> @Nullable Line<S, A> rest(Line<S, A> line, int firstStep, S state, Simulator<S, A> problem) {
        for (int step = Math.min(MOST_STEPS_AHEAD, line.length() - 1); step >= firstStep; step--) {
            if (problem.canKeepStates()
                    ? problem.areSame(state, line.state(step))
                    : ObjectGraph.haveSameContents(state, line.state(step))) {
                return line.from(step, state);
            }
        }
        return null;
    }

    /** Returns whether the problem has turned out to have chance, or too many actions to list. */
    boolean isAbandoned() {
        return isAbandoned;
    }

    synchronized void abandon() {
        isAbandoned = true;
        line = null;
    }

    synchronized void forget() {
        isAbandoned = false;
        line = null;
    }
}
