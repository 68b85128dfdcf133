package dev.mcts.cluster;

import dev.mcts.cluster.internal.wire.ProblemName;
import dev.mcts.cluster.internal.worker.Sessions;
import dev.mcts.cluster.internal.worker.WorkerSetup;
import dev.mcts.cluster.spi.Transport;
import dev.mcts.cluster.spi.WorkerException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The far end of a {@link Transport}: it answers the requests of any number of planners. It needs no closing, since it
 * works only inside {@link #handle} and keeps no thread.
 *
 * <p>Between searches it keeps the trees of the last two planners, for reuse. When another planner comes it drops any
 * more, and any search that has been silent for 10 seconds.
 */
public final class SearchWorker {
    private static final int MAX_THREADS = 1024;

    private final Map<String, ProblemDefinition<?, ?>> definitions = new TreeMap<>();
    private final int threads;
    private final Sessions sessions;

    private SearchWorker(int threads, List<ProblemDefinition<?, ?>> served) {
        for (ProblemDefinition<?, ?> definition : served) {
            if (definitions.put(definition.toString(), definition) != null) {
                throw new IllegalArgumentException(definition + " is defined twice");
            }
        }
        this.threads = threads;
        sessions = new Sessions(this::workerSetup, threads);
    }

    /**
     * Returns a worker that gives each search so many threads.
     *
     * @throws IllegalArgumentException if {@code threads} is not from 1 to 1,024, there is no definition, or two have
     *     the same name and version
     */
    public static SearchWorker of(int threads, ProblemDefinition<?, ?>... definitions) {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new IllegalArgumentException("threads must be from 1 to " + MAX_THREADS + ", but was " + threads);
        } else if (definitions.length == 0) {
            throw new IllegalArgumentException("a worker needs at least one definition");
        }
        return new SearchWorker(threads, List.of(definitions));
    }

    /** Returns the threads of each search. A transport should allow one call of {@link #handle} more than that at once. */
    public int threads() {
        return threads;
    }

    /**
     * Does what a request asks, and returns the reply. It throws nothing: a bad request, or an exception from the
     * problem, becomes a reply that fails that one search.
     */
    public byte[] handle(byte[] request) {
        return sessions.handle(request);
    }

    private WorkerSetup<?, ?> workerSetup(ProblemName problem) {
        ProblemDefinition<?, ?> definition = definitions.get(problem.definition());
        if (definition == null) {
            throw new WorkerException("it has no definition of " + problem.definition() + ", only of "
                    + String.join(", ", definitions.keySet()));
        }
        return definition.workerSetup(problem.parameters());
    }
}
