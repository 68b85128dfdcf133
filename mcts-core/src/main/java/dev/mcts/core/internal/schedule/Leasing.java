package dev.mcts.core.internal.schedule;

import dev.mcts.core.internal.backup.Lease;
import dev.mcts.core.internal.part.LeaseGuard;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Walker;
import dev.mcts.core.spi.Rollout;
import java.util.concurrent.locks.LockSupport;

/**
 * One thread of a tree that is shared out in subtrees. Atomic updates, and cache lines that pass from core to core, cost
 * more than a cheap simulation does. So a thread descends once under a lock, {@linkplain Lease leases} a small subtree on
 * its way, and searches it at the speed of a thread that is alone, for an eighth of its visits.
 */
public final class Leasing<S, A> extends Sequential<S, A> {
    /** A lease has at most one in so many of a thread's share of all visits, so that others are not kept from the best line. */
    private static final int LEASES_PER_THREAD = 2;
    /** A larger one would last no longer. */
    private static final int MOST_VISITS = 8_192;

    private static final int VISITS_PER_SIMULATION = 8;
    private static final int LONGEST = 512;

    private static final long RETRY_NANOS = 20_000;

    private final Leases leases;
    private final Lease lease;
    private final LeaseGuard<S, A> guard;

    /** Takes the leases of all threads, and this thread's own. */
    public Leasing(
            RootedTree<S, A> rooted,
            Walker<S, A> walker,
            Rollout<S> rollout,
            Leases leases,
            Lease lease,
            LeaseGuard<S, A> guard) {
        super(rooted, walker, rollout);
        this.leases = leases;
        this.lease = lease;
        this.guard = guard;
    }

    /** Returns the visits from which a tree has subtrees enough for so many threads. */
    static int leastVisits(int threads) {
        return 256 * LEASES_PER_THREAD * threads;
    }

    /** Returns a schedule for this thread while no other searches, when the whole tree is its lease. */
    Schedule alone() {
        return new Sequential<>(rooted, walker, rollout);
    }

    @Override
    void descend() {
        if (lease.depth() > 0 && path.stem() >= lease.depth()) {
            walker.descend(path);
            return;
        }
        // The other threads end their leases soon, however the search ends.
        while (!renew()) {
            LockSupport.parkNanos(RETRY_NANOS);
        }
    }

    @Override
    void flush() {
        leases.lock();
        try {
            walker.flush();
        } finally {
            leases.unlock();
        }
    }

    /** Ends the lease, and descends to a new one. Returns false if all edges of the root are taken. */
    private boolean renew() {
        leases.lock();
        try {
            walker.flush();
            guard.seek();
            try {
                for (descendAfresh(); guard.wasBlocked(path); descendAfresh()) {
                    if (path.length() == 1) {
                        return false;
                    }
                }
            } finally {
                guard.rest(path);
            }
            Tree<S, A> tree = rooted.tree();
            int most = Math.min(
                    MOST_VISITS,
                    rooted.rootVisits() / (LEASES_PER_THREAD * leases.all().size()));
            int last = 0;
            while (last < path.length() - 1 && (tree.visits(path.edge(last)) > most || guard.isOnALease(path, last))) {
                last++;
            }
            int simulations = 1;
            if (last < path.stem()) {
                simulations = Math.min(tree.visits(path.edge(last)) / VISITS_PER_SIMULATION, LONGEST);
                path.keepStem(last + 1, simulations);
            }
            lease.take(path, last + 1, simulations);
            return true;
        } finally {
            leases.unlock();
        }
    }

    private void descendAfresh() {
        path.endEpochs(0);
        path.setWatched(true);
        walker.descend(path);
    }
}
