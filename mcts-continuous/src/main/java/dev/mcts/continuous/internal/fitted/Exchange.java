package dev.mcts.continuous.internal.fitted;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;

/**
 * Passes the states that one thread stores to the others. Each has a memory of its own, which it reads at every step and
 * could not share without a lock. What one finds, such as the way to a distant goal, the others store without a step.
 */
public final class Exchange<S> {
    private static final int MOST_WAITING = 512;
    /** A thread may learn one state for each that it stores itself, and so many more in each simulation. */
    private static final int LESSONS_PER_SIMULATION = 8;

    private final List<Exchange<S>> all;
    private final Queue<Discovery<S>> inbox = new ArrayBlockingQueue<>(MOST_WAITING);
    private int lessons;

    private Exchange(List<Exchange<S>> all) {
        this.all = all;
    }

    /** Returns each thread's end of one exchange. */
    public static <S> List<Exchange<S>> among(int threads) {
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
        lessons++;
        Discovery<S> discovery = new Discovery<>(memory, state, gap);
        for (Exchange<S> other : all) {
            if (other != this) {
                other.inbox.offer(discovery);
            }
        }
    }

    /** Stores what the others have found, as far as that leaves this thread half of its time. */
    void learn(ValueMemory<S> memory) {
        lessons = Math.min(lessons + LESSONS_PER_SIMULATION, MOST_WAITING);
        while (lessons > 0 && !inbox.isEmpty()) {
            lessons -= inbox.remove().teach(memory) ? 1 : 0;
        }
        lessons = 0;
    }

    void forget() {
        inbox.clear();
        lessons = 0;
    }
}
