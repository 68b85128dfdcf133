package dev.mcts.cluster.spi;

/**
 * Says that a worker refused a search, that the problem threw there, or that a message was malformed. The message names
 * the worker and holds its stack trace, if there is one. A worker that merely dies or lags causes no exception. The
 * planner and the worker both still work.
 */
public final class WorkerException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Creates an exception with the given message. */
    public WorkerException(String message) {
        super(message);
    }
}
