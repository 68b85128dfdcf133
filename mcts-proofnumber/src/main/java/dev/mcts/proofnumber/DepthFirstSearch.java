package dev.mcts.proofnumber;

import java.util.BitSet;
import java.util.List;

/**
 * The one loop of iterative deepening, PN*, PDS and df-pn. It keeps its own stack, so depth costs only heap.
 *
 * <p>Cycles threaten it twice. They make results depend on the path, which {@link ConditionalResults} deals with. And
 * the states of a cycle add up each other's numbers, so that each may be over its limit on entry and the leaf below
 * them is never reached. Hence, after a descent that made no progress, the next is <em>forced</em>: limits are lifted
 * to just above the numbers all the way down, as in Kishimoto's threshold-controlling algorithm. Progress is a first
 * visit or an outright result. A finite graph has only so many of those, so the search ends if nothing is evicted.
 */
final class DepthFirstSearch<S, M> implements Search<S> {
    private final Graph<S, M> graph;
    private final Table table;
    private final Steering steering;
    private final int maxDepth;
    private final Path<S> path = new Path<>();
    private final ConditionalResults<S> conditionals;
    private long progress;

    @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the reads that warm the cache.
    private long touched;

    DepthFirstSearch(Graph<S, M> graph, Steering steering, int maxDepth) {
        this.graph = graph;
        this.table = graph.table();
        this.steering = steering;
        this.maxDepth = maxDepth;
        this.conditionals = new ConditionalResults<>(graph, path);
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
            while (true) {
                if (staysIn(frame, meter)) {
                    frame = descend(frame, meter);
                } else if (path.size() == 1) {
                    table.put(key, root, Entry.withWork(frame.entry(), meter.calls() - frame.callsAtStart));
                    return frame.entry();
                } else {
                    frame = ascend(frame, meter);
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
            parent.set(parent.chosen, entry, null);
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
        List<M> moves = graph.moves(state);
        Frame<S> frame = path.push(state, key, graph.proverMoves(state), moves.size());
        frame.entryAtStart = entry;
        frame.callsAtStart = meter.calls() - 1;
        if (entry == Entry.ABSENT) {
            progress++;
        }
        for (int child = 0; child < moves.size(); child++) {
            S next = graph.next(state, moves.get(child));
            frame.children.add(next);
            frame.keys[child] = graph.key(next);
        }
        long entries = 0;
        for (int child = 0; child < moves.size(); child++) {
            entries |= table.touch(frame.keys[child]);
        }
        touched = entries;
        for (int child = 0; child < moves.size() && !frame.isWonOutright(); child++) {
            look(frame, child);
        }
        // Estimates may be costly, so they wait until no child has decided the matter.
        for (int child = 0; child < moves.size() && !frame.isWon(); child++) {
            if (frame.isUnnumbered(child)) {
                frame.set(child, estimate(frame.children.get(child)), null);
            }
        }
        return frame;
    }

    private long estimate(S state) {
        return steering.usesEstimates() ? graph.estimate(state) : Entry.open(1, 1);
    }

    private void look(Frame<S> frame, int child) {
        S state = frame.children.get(child);
        long key = frame.keys[child];
        int depth = path.depthOf(key, state);
        if (depth != Path.NOT_ON_PATH) {
            BitSet assumed = new BitSet();
            assumed.set(depth);
            frame.set(child, graph.repeated(), assumed);
            return;
        }
        long entry = graph.lookUp(key, state);
        BitSet assumed = Entry.hasConditionalResult(entry) && !Entry.isSolved(entry)
                ? conditionals.assumptions(key, state)
                : null;
        if (assumed != null) {
            frame.set(child, graph.repeated(), assumed.isEmpty() ? null : assumed);
        } else if (entry == Entry.ABSENT) {
            frame.leaveUnnumbered(child);
        } else {
            frame.set(child, entry, null);
        }
    }

    /** Stores what a frame found, hands it to the parent, and returns the parent. */
    private Frame<S> ascend(Frame<S> frame, Meter meter) {
        path.pop();
        long entry = frame.entry();
        long work = meter.calls() - frame.callsAtStart;
        BitSet assumed = frame.assumptions(path.size());
        if (assumed == null) {
            table.put(frame.key, frame.state, Entry.withWork(entry, work));
            progress += Entry.isSolved(entry) ? 1 : 0;
        } else {
            long open = frame.entryAtStart == Entry.ABSENT
                    ? Entry.withWork(estimate(frame.state), work)
                    : frame.entryAtStart;
            table.put(frame.key, frame.state, Entry.withConditionalResult(open));
            conditionals.put(frame.key, frame.state, assumed);
        }
        Frame<S> parent = path.get(path.size() - 1);
        parent.set(parent.chosen, entry, assumed);
        parent.forced = progress == parent.progressAtDescent;
        return parent;
    }
}
