package dev.mcts.cluster.spi;

import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.locks.LockSupport;

/**
 * Carries a planner's requests to workers, and their replies back. At the far end it hands each request to a
 * {@code SearchWorker}. It may delay, repeat, reorder or lose messages without spoiling a search. Several planners may
 * share one transport, each on its own thread.
 */
public interface Transport {
    /** Returns the names of the workers now present, in a stable order. One that comes back needs a new name. */
    List<String> workers();

    /**
     * Sends a request without waiting. The result completes later, on any thread, with the reply, or exceptionally if
     * the worker has gone or cannot take the request.
     */
    CompletionStage<byte[]> send(String worker, byte[] request);

    /**
     * Passes up to so many nanoseconds while a search has nothing to do. The default parks the thread, and a reply
     * unparks it; a simulated transport advances its clock instead.
     */
    default void idle(long nanos) {
        LockSupport.parkNanos(nanos);
    }
}
