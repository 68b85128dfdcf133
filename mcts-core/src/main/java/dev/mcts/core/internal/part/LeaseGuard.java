package dev.mcts.core.internal.part;

import dev.mcts.core.internal.backup.Lease;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.Scores;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps a descent that seeks a lease out of those of other threads, and counts their simulations as visits to come. It is
 * the last part, since it must see which edges the others have left.
 */
public final class LeaseGuard<S, A> implements Part.Steering<S, A>, Part.Entering<S, A> {
    private final List<Lease> leases;
    /** Edges below which this thread has found everything taken. */
    private final List<Integer> deadEnds = new ArrayList<>();

    private boolean isSeeking;
    private boolean isBlocked;

    public LeaseGuard(List<Lease> leases) {
        this.leases = leases;
    }

    /** Begins to guard. The caller holds the leases' lock, and none of its own. */
    public void seek() {
        isSeeking = true;
        deadEnds.clear();
    }

    public void rest(Path<S> path) {
        path.setWatched(false);
        isSeeking = false;
    }

    /** Returns whether the last descent was ended for want of a free edge, and lets the next one go round that node. */
    public boolean wasBlocked(Path<S> path) {
        boolean was = isBlocked;
        isBlocked = false;
        if (was && path.length() > 1) {
            deadEnds.add(path.edge(path.length() - 2));
        }
        return was;
    }

    @Override
    public boolean needsOnlyFlaggedNodes() {
        return true;
    }

    @Override
    public void steer(Scores scores, Path<S> path) {
        if (!isSeeking || (deadEnds.isEmpty() && !isShared(path))) {
            return;
        }
        int free = 0;
        for (int edge = 0; edge < scores.size(); edge++) {
            for (Lease lease : leases) {
                if (lease.edge(scores.depth()) == scores.slot(edge)) {
                    scores.addVisits(edge, lease.expected(), scores.visits(edge) == 0 ? 0 : scores.value(edge));
                }
            }
            free += isFree(scores, edge) ? 1 : 0;
        }
        isBlocked = free == 0;
        if (!isBlocked && free < scores.size()) {
            scores.retain(edge -> isFree(scores, edge));
        }
    }

    @Override
    public void enter(Path<S> path) {
        if (isBlocked) {
            path.endKnown();
        }
        path.setWatched(isSeeking && (!deadEnds.isEmpty() || isShared(path)));
    }

    /** Returns whether some lease lies below the end of a path. */
    private boolean isShared(Path<S> path) {
        return path.length() == 0 || isOnALease(path, path.length() - 1);
    }

    /** Returns whether an edge of a path leads to some lease. */
    public boolean isOnALease(Path<S> path, int depth) {
        for (Lease lease : leases) {
            if (lease.edge(depth) == path.edge(depth)) {
                return true;
            }
        }
        return false;
    }

    private boolean isFree(Scores scores, int edge) {
        for (Lease lease : leases) {
            if (lease.bars(scores.depth(), scores.slot(edge))) {
                return false;
            }
        }
        return deadEnds.isEmpty() || !deadEnds.contains(scores.slot(edge));
    }
}
