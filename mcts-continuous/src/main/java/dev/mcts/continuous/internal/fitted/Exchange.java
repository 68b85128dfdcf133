package dev.mcts.continuous.internal.fitted;

import dev.mcts.core.spi.Allowance;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;

/**
 * Passes the states that one thread stores to the others. Each has a memory of its own, which it reads at every step and
 * could not share without a lock. What one finds, such as the way to a distant goal, the others store without a step.
 */
final class Exchange<S> {
    private static final int MOST_WAITING = 512;
    /**
     * Where steps are cheap, learning a state costs as much as finding one. So before each simulation a thread learns one
     * state, and more for this share of the time that its last simulation took.
     */
    private static final double SHARE_OF_TIME = 0.1;

    private final List<Exchange<S>> all;
    private final Queue<Discovery<S>> inbox = new ArrayBlockingQueue<>(MOST_WAITING);
    private long simulationBeganAt;
    private double nanosToSpend;

    private Exchange(List<Exchange<S>> all) {
        this.all = all;
    }

    /** Returns each thread's end of one exchange. */
    static <S> List<Exchange<S>> among(int threads) {
        List<Exchange<S>> all = new ArrayList<>();
        while (all.size() < threads) {
            all.add(new Exchange<>(all));
        }
        return all;
    }

    /** Offers a state that this thread has just stored. A thread that has too many waiting misses it. */
    @SuppressWarnings("ReferenceEquality") // An end is only equal to itself.
    void publish(ValueMemory<S> memory, StoredState<S> state, double gap) {
        if (all.size() == 1) {
            return;
        }
        Discovery<S> discovery = new Discovery<>(memory, state, gap);
        for (Exchange<S> other : all) {
            if (other != this) {
                other.inbox.offer(discovery);
            }
        }
    }

    /** Begins a simulation by storing some of what the others have found. */
    void learn(ValueMemory<S> memory, Allowance allowance) {
        if (all.size() == 1) {
            return;
        }
        long start = allowance.elapsedNanos();
        long now = start;
        while (now - start <= nanosToSpend && !inbox.isEmpty() && !allowance.isOver()) {
            inbox.remove().teach(memory);
            now = allowance.elapsedNanos();
        }
        simulationBeganAt = now;
    }

    void endSimulation(Allowance allowance) {
        if (all.size() > 1) {
            nanosToSpend = SHARE_OF_TIME * (double) (allowance.elapsedNanos() - simulationBeganAt);
        }
    }

    void forget() {
        inbox.clear();
    }
}
