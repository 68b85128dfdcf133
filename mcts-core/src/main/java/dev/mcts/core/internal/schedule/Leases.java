package dev.mcts.core.internal.schedule;

import dev.mcts.core.internal.backup.Lease;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** The leases of a tree's threads, and the lock under which they change. */
public final class Leases {
    private static final int MOST_SPINS = 2_000;

    private final List<Lease> all = new ArrayList<>();
    private final Lock lock = new ReentrantLock();

    /** Returns the lease of one more thread. */
    public Lease add() {
        Lease lease = new Lease();
        all.add(lease);
        return lease;
    }

    /** Returns a list that also shows those added later. */
    public List<Lease> all() {
        return all;
    }

    /** The lock is held for a microsecond or two, and a thread that sleeps can take hundreds to wake. */
    void lock() {
        for (int tries = 0; !lock.tryLock(); tries++) {
            if (tries == MOST_SPINS) {
                lock.lock();
                return;
            }
            Thread.onSpinWait();
        }
    }

    void unlock() {
        lock.unlock();
    }
}
