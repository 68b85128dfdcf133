package dev.mcts.proofnumber;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Results that rest on a repetition, which the table must not hold: a state that fails because its actions return to
 * the path may succeed when reached another way (graph-history interaction).
 *
 * <p>Say that endless play disproves; the other case is its mirror image. A search that disproves a state by running
 * into the ancestors X has shown something that is true for good: <em>if the prover wins this state, he wins some
 * state of X in fewer steps.</em> That fact passes from children to their parent, which drops itself from X, as it
 * cannot be won faster than itself. An empty X is an outright disproof. Otherwise the fact is kept here, and applies
 * wherever each state of X is on the path, in any order, or has been disproven since. That is more often than for the
 * twin entries of Kishimoto and Müller, which match one whole path.
 *
 * <p>This is a cache of fixed size. Forgetting costs only time.
 */
final class ConditionalResults<S> {
    private static final int MAX_SLOTS = 1 << 16;
    private static final int TABLE_ENTRIES_PER_SLOT = 64;
    private static final int MIN_SLOTS = 64;

    private record Keyed<S>(long key, S state) {}

    private record Result<S>(Keyed<S> subject, List<Keyed<S>> assumptions) {}

    private final Graph<S, ?> graph;
    private final SearchPath<S> path;
    private final List<@Nullable Result<S>> slots;

    ConditionalResults(Graph<S, ?> graph, SearchPath<S> path) {
        this.graph = graph;
        this.path = path;
        int count = Math.max(MIN_SLOTS, Math.min(MAX_SLOTS, graph.table().capacity() / TABLE_ENTRIES_PER_SLOT));
        this.slots = new ArrayList<>(Collections.nCopies(Integer.highestOneBit(count), null));
    }

    /** Remembers that a state has the value of endless play, given the states at these depths of the path. */
    void put(long key, S state, Depths depths) {
        if (!depths.isWhole()) {
            return;
        }
        List<Keyed<S>> assumptions = new ArrayList<>(depths.size());
        for (int index = 0; index < depths.size(); index++) {
            Frame<S> ancestor = path.get(depths.get(index));
            assumptions.add(new Keyed<>(ancestor.key, ancestor.state));
        }
        slots.set(slot(key), new Result<>(new Keyed<>(key, state), assumptions));
    }

    /** Returns the depths that a state's result assumes on the present path, or null if no result applies there. */
    @Nullable
    Depths assumptions(long key, S state) {
        Result<S> result = slots.get(slot(key));
        if (result == null || result.subject.key != key || !result.subject.state.equals(state)) {
            return null;
        }
        Depths depths = Depths.NONE;
        for (Keyed<S> assumed : result.assumptions) {
            int depth = path.depthOf(assumed.key, assumed.state);
            if (depth != SearchPath.NOT_ON_PATH) {
                depths = depths.union(Depths.of(depth));
            } else if (Entry.status(graph.table().get(assumed.key, assumed.state)) != graph.repetition()) {
                return null;
            }
        }
        return depths;
    }

    private int slot(long key) {
        return (int) key & (slots.size() - 1);
    }
}
