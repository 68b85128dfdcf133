package dev.mcts.proofnumber;

import org.jspecify.annotations.Nullable;

/**
 * The one loop of iterative deepening, PN*, PDS and df-pn. It keeps its own stack, so depth costs only heap.
 *
 * <p>Cycles threaten it twice. They make results depend on the path, which {@link ConditionalResults} deals with. And
 * the states of a cycle add up each other's numbers, so that each may be over its limit on entry and the leaf below
 * them is never reached. Hence, after a descent that made no progress, the next is <em>forced</em>: limits are lifted
 * to just above the numbers all the way down, as in Kishimoto's threshold-controlling algorithm. Progress is a first
 * visit or an outright result. A finite graph has only so many of those, so the search ends if nothing is evicted.
 * That may still take very long, so descents that end in nothing but a repetition pay for a {@link Fixpoint}.
 */
final class DepthFirstSearch<S, A> implements ProofAlgorithm<S> {
    private final Graph<S, A> graph;
    private final TranspositionTable<S> table;
    private final Steering steering;
    private final int maxDepth;
    private final long fixpointBytes;
    private final Walk<S, A> walk;
    private final SearchPath<S> path;
    private final @Nullable Replay<S, A> replay;
    private long progress;
    /** The tracker's calls at the last progress, or when those lost since were last handed on. */
    private long callsAccounted;

    DepthFirstSearch(Graph<S, A> graph, Steering steering, int maxDepth, boolean replays, long fixpointBytes) {
        this.graph = graph;
        this.table = graph.table();
        this.steering = steering;
        this.maxDepth = maxDepth;
        this.fixpointBytes = fixpointBytes;
        this.walk = new Walk<>(graph, steering.usesEstimates());
        this.path = walk.path();
        this.replay = replays ? new Replay<>(graph, walk, maxDepth) : null;
    }

    @Override
    public long run(S root, BudgetTracker tracker) {
        if (!tracker.allowsCall(0)) {
            return graph.recall(root);
        }
        try {
            long key = graph.key(root);
            Frame<S> frame = enter(root, key, table.get(key, root), tracker);
            frame.winLimit = 0;
            frame.lossLimit = 0;
            frame.forced = false;
            Fixpoint<S, A> fixpoint = new Fixpoint<>(graph, root, fixpointBytes);
            callsAccounted = tracker.calls();
            while (true) {
                if (staysIn(frame, tracker)) {
                    frame = descend(frame, tracker);
                } else if (path.size() == 1) {
                    table.put(key, root, Entry.withWork(frame.entry(), tracker.calls() - frame.callsAtStart));
                    return frame.entry();
                } else {
                    long lostCalls = ascend(frame, tracker);
                    frame = path.last();
                    if (lostCalls > 0) {
                        long entry = fixpoint.advance(lostCalls, tracker);
                        if (entry != Entry.ABSENT) {
                            return entry;
                        }
                        callsAccounted = tracker.calls();
                    }
                }
            }
        } finally {
            path.clear();
        }
    }

    private boolean staysIn(Frame<S> frame, BudgetTracker tracker) {
        if (!frame.combine()) {
            return false;
        }
        steering.renumber(frame);
        if (tracker.isStopped()) {
            return false;
        }
        if (path.size() == 1 && steering.isExhausted(frame)) {
            steering.widen(frame);
        }
        if (frame.forced) {
            frame.winLimit = Math.max(frame.winLimit, frame.win + 1);
            frame.lossLimit = Math.max(frame.lossLimit, frame.loss + 1);
        }
        return !steering.isExhausted(frame);
    }

    /** Returns the frame to go on in: the chosen child's, or the parent's if the child needs or gets no call. */
    private Frame<S> descend(Frame<S> parent, BudgetTracker tracker) {
        steering.pick(parent);
        S state = parent.children.get(parent.chosen);
        long key = parent.keys[parent.chosen];
        long entry = table.get(key, state);
        if (Entry.isSolved(entry)) {
            parent.set(parent.chosen, entry, Depths.NONE);
            return parent;
        }
        if (entry == Entry.ABSENT && replay != null && replay.refutesChosenChild(parent, tracker)) {
            return parent;
        }
        if (path.size() >= maxDepth) {
            tracker.stop(Limit.DEPTH);
        }
        if (!tracker.allowsCall(path.size())) {
            return parent;
        }
        parent.progressAtDescent = progress;
        Frame<S> child = enter(state, key, entry, tracker);
        boolean sameSide = child.proverMoves == parent.proverMoves;
        child.winLimit = sameSide ? parent.childWinLimit : parent.childLossLimit;
        child.lossLimit = sameSide ? parent.childLossLimit : parent.childWinLimit;
        child.forced = parent.forced && entry != Entry.ABSENT;
        return child;
    }

    private Frame<S> enter(S state, long key, long entry, BudgetTracker tracker) {
        if (entry == Entry.ABSENT) {
            noteProgress(tracker);
        }
        Frame<S> frame = walk.enter(state, key, entry, graph.actions(state), tracker);
        walk.estimateChildren(frame);
        return frame;
    }

    /** Leaves a frame. If its result rests on a repetition, it returns the calls that were lost on the way there. */
    private long ascend(Frame<S> frame, BudgetTracker tracker) {
        if (walk.leave(frame, tracker)) {
            noteProgress(tracker);
        }
        Frame<S> parent = path.last();
        parent.forced = progress == parent.progressAtDescent;
        return Entry.isSolved(frame.entry()) ? tracker.calls() - callsAccounted : 0;
    }

    private void noteProgress(BudgetTracker tracker) {
        progress++;
        callsAccounted = tracker.calls();
    }
}
