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
final class DepthFirstSearch<S, A> implements Search<S> {
    private final Graph<S, A> graph;
    private final Table table;
    private final Steering steering;
    private final int maxDepth;
    private final long fixpointStates;
    private final Walk<S, A> walk;
    private final Path<S> path;
    private final @Nullable Replay<S, A> replay;
    private long progress;
    /** The meter's calls at the last progress, or when those lost since were last handed on. */
    private long callsAccounted;

    DepthFirstSearch(Graph<S, A> graph, Steering steering, int maxDepth, boolean replays, long fixpointStates) {
        this.graph = graph;
        this.table = graph.table();
        this.steering = steering;
        this.maxDepth = maxDepth;
        this.fixpointStates = fixpointStates;
        this.walk = new Walk<>(graph, steering.usesEstimates());
        this.path = walk.path();
        this.replay = replays ? new Replay<>(graph, walk, maxDepth) : null;
    }

    @Override
    public long run(S root, Meter meter) {
        if (!meter.allowsCall(0)) {
            return graph.recall(root);
        }
        try {
            long key = graph.key(root);
            Frame<S> frame = enter(root, key, table.get(key, root), meter);
            frame.winLimit = 0;
            frame.lossLimit = 0;
            frame.forced = false;
            Fixpoint<S, A> fixpoint = new Fixpoint<>(graph, root, fixpointStates);
            callsAccounted = meter.calls();
            while (true) {
                if (staysIn(frame, meter)) {
                    frame = descend(frame, meter);
                } else if (path.size() == 1) {
                    table.put(key, root, Entry.withWork(frame.entry(), meter.calls() - frame.callsAtStart));
                    return frame.entry();
                } else {
                    long lostCalls = ascend(frame, meter);
                    frame = path.last();
                    if (lostCalls > 0) {
                        long entry = fixpoint.advance(lostCalls, meter);
                        if (entry != Entry.ABSENT) {
                            return entry;
                        }
                        callsAccounted = meter.calls();
                    }
                }
            }
        } finally {
            path.clear();
        }
    }

    private boolean staysIn(Frame<S> frame, Meter meter) {
        if (!frame.combine()) {
            return false;
        }
        steering.renumber(frame);
        if (meter.isStopped()) {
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
    private Frame<S> descend(Frame<S> parent, Meter meter) {
        steering.pick(parent);
        S state = parent.children.get(parent.chosen);
        long key = parent.keys[parent.chosen];
        long entry = table.get(key, state);
        if (Entry.isSolved(entry)) {
            parent.set(parent.chosen, entry, Depths.NONE);
            return parent;
        }
        if (entry == Entry.ABSENT && replay != null && replay.refutesChosenChild(parent, meter)) {
            return parent;
        }
        if (path.size() >= maxDepth) {
            meter.stop(Limit.DEPTH);
        }
        if (!meter.allowsCall(path.size())) {
            return parent;
        }
        parent.progressAtDescent = progress;
        Frame<S> child = enter(state, key, entry, meter);
        boolean sameSide = child.proverMoves == parent.proverMoves;
        child.winLimit = sameSide ? parent.childWinLimit : parent.childLossLimit;
        child.lossLimit = sameSide ? parent.childLossLimit : parent.childWinLimit;
        child.forced = parent.forced && entry != Entry.ABSENT;
        return child;
    }

    private Frame<S> enter(S state, long key, long entry, Meter meter) {
        if (entry == Entry.ABSENT) {
            noteProgress(meter);
        }
        Frame<S> frame = walk.enter(state, key, entry, graph.actions(state), meter);
        walk.estimateChildren(frame);
        return frame;
    }

    /** Leaves a frame. If its result rests on a repetition, it returns the calls that were lost on the way there. */
    private long ascend(Frame<S> frame, Meter meter) {
        if (walk.leave(frame, meter)) {
            noteProgress(meter);
        }
        Frame<S> parent = path.last();
        parent.forced = progress == parent.progressAtDescent;
        return Entry.isSolved(frame.entry()) ? meter.calls() - callsAccounted : 0;
    }

    private void noteProgress(Meter meter) {
        progress++;
        callsAccounted = meter.calls();
    }
}
