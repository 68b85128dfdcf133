package dev.mcts.proofnumber;

import java.util.List;

/** Steps down and up a {@link SearchPath}: reads what is known of a state's children, and stores what was found. */
final class Walk<S, A> {
    private final Graph<S, A> graph;
    private final TranspositionTable<S> table;
    private final boolean usesEstimates;
    private final SearchPath<S> path = new SearchPath<>();
    private final ConditionalResults<S> conditionals;

    @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the reads that warm the cache.
    private long touched;

    Walk(Graph<S, A> graph, boolean usesEstimates) {
        this.graph = graph;
        this.table = graph.table();
        this.usesEstimates = usesEstimates;
        this.conditionals = new ConditionalResults<>(graph, path);
    }

    SearchPath<S> path() {
        return path;
    }

    /** Pushes a state with the children after these actions. Those of which nothing is known stay unnumbered. */
    Frame<S> enter(S state, long key, long entry, List<A> actions, BudgetTracker tracker) {
        Frame<S> frame = path.push(state, key, graph.proverMoves(state), actions.size());
        frame.entryAtStart = entry;
        frame.callsAtStart = tracker.calls() - 1;
        for (int child = 0; child < actions.size(); child++) {
            S next = graph.next(state, actions.get(child));
            frame.children.add(next);
            frame.keys[child] = graph.key(next);
        }
        long entries = 0;
        for (int child = 0; child < actions.size(); child++) {
            entries |= table.touch(frame.keys[child]);
        }
        touched = entries;
        for (int child = 0; child < actions.size() && !frame.isWonOutright(); child++) {
            look(frame, child);
        }
        return frame;
    }

    /** Numbers the remaining children. Estimates may be costly, so they are skipped if a child decides the matter. */
    void estimateChildren(Frame<S> frame) {
        for (int child = 0; child < frame.children.size() && !frame.isWon(); child++) {
            if (frame.isUnnumbered(child)) {
                frame.set(child, estimate(frame.children.get(child)), Depths.NONE);
            }
        }
    }

    /** Pops a frame, stores what it found and hands that to the parent. Returns whether it is an outright result. */
    boolean leave(Frame<S> frame, BudgetTracker tracker) {
        path.pop();
        long work = tracker.calls() - frame.callsAtStart;
        long entry = Entry.withWork(frame.entry(), work);
        Depths assumed = frame.assumptions(path.size());
        if (assumed.isEmpty()) {
            table.put(frame.key, frame.state, entry);
        } else {
            long open = frame.entryAtStart == Entry.ABSENT
                    ? Entry.withWork(estimate(frame.state), work)
                    : frame.entryAtStart;
            table.put(frame.key, frame.state, Entry.withConditionalResult(open));
            conditionals.put(frame.key, frame.state, assumed);
        }
        Frame<S> parent = path.last();
        parent.set(parent.chosen, entry, assumed);
        return assumed.isEmpty() && Entry.isSolved(entry);
    }

    private long estimate(S state) {
        return usesEstimates ? graph.estimate(state) : Entry.open(1, 1);
    }

    private void look(Frame<S> frame, int child) {
        S state = frame.children.get(child);
        long key = frame.keys[child];
        int depth = path.depthOf(key, state);
        if (depth != SearchPath.NOT_ON_PATH) {
            frame.set(child, graph.repeated(), Depths.of(depth));
            return;
        }
        long entry = graph.lookUp(key, state);
        Depths assumed = Entry.hasConditionalResult(entry) && !Entry.isSolved(entry)
                ? conditionals.assumptions(key, state)
                : null;
        if (assumed != null) {
            frame.set(child, graph.repeated(), assumed);
        } else if (entry == Entry.ABSENT) {
            frame.leaveUnnumbered(child);
        } else {
            frame.set(child, entry, Depths.NONE);
        }
    }
}
