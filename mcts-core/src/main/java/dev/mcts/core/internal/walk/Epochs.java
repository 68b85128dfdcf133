package dev.mcts.core.internal.walk;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a choice for a run of simulations, as UCB2 does (Auer, Cesa-Bianchi and Fischer, 2002). One more return hardly
 * moves an edge that has many, so it is chosen for a small share of its visits at once. The edges in force are the
 * <em>stem</em> of the next path, which starts from the state at its end. That spares the upper half of a descent, with
 * its calls of the game, and keeps the rest in the processor's cache.
 */
final class Epochs<S> {
    private static final int LEAST_VISITS_PER_REPEAT = 32;
    private static final int LONGEST = 512;
    private static final int DEEPEST = 64;

    // For each edge of the stem: the first simulation that no longer keeps it, and what it leads to.
    private final long[] ends = new long[DEEPEST];
    private final int[] nodes = new int[DEEPEST];
    private final @Nullable Object[] states = new Object[DEEPEST];

    private final int visitsPerRepeat;
    private long simulation;
    private int stem;

    Epochs(int visitsPerRepeat) {
        this.visitsPerRepeat = Math.max(LEAST_VISITS_PER_REPEAT, visitsPerRepeat);
    }

    /** Returns how many edges the next simulation keeps. */
    int stem() {
        while (stem > 0 && ends[stem - 1] <= simulation + 1) {
            stem--;
        }
        return stem;
    }

    /** Begins a simulation, and returns how many edges it keeps. */
    int begin() {
        int kept = stem();
        simulation++;
        return kept;
    }

    int node() {
        return nodes[stem - 1];
    }

    @SuppressWarnings("unchecked") // Only states are stored.
    S state() {
        return (S) requireNonNull(states[stem - 1]);
    }

    /** Adds the edge just taken to the stem, if it has enough visits, and returns whether it did. */
    boolean extend(int visits, int node, S state) {
        int length = Math.min(visits / visitsPerRepeat, LONGEST);
        if (length < 2 || stem == DEEPEST) {
            return false;
        }
        ends[stem] = stem == 0 ? simulation + length : Math.min(simulation + length, ends[stem - 1]);
        nodes[stem] = node;
        states[stem++] = state;
        return true;
    }

    /** Keeps the first edges of the stem for so many simulations, this one included. */
    void keep(int edges, int simulations) {
        Arrays.fill(ends, 0, edges, simulation + simulations);
    }

    /** Lets the edges from a depth down be chosen anew. */
    void endFrom(int depth) {
        stem = Math.min(stem, depth);
    }
}
