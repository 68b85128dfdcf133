package dev.mcts.cluster.internal.worker;

import dev.mcts.cluster.internal.wire.Header;
import dev.mcts.cluster.internal.wire.MessageReader;
import dev.mcts.cluster.internal.wire.MessageWriter;
import dev.mcts.cluster.internal.wire.OpenRequest;
import dev.mcts.cluster.internal.wire.ProblemName;
import dev.mcts.cluster.spi.WorkerException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Answers requests, keeping a session for each planner. A planner never says goodbye, since it needs no closing, so
 * each newcomer clears out the sessions that have gone quiet, and the number kept is bounded.
 */
public final class Sessions {
    /** Two, so that a pair of planners can play each other with reuse. */
    private static final int MOST_IDLE = 2;

    private static final int MOST_SEARCHING = 64;
    private static final long SILENCE_NANOS = 10_000_000_000L;
    private static final int LONGEST_FAILURE = 16_000;

    private final Function<ProblemName, WorkerSetup<?, ?>> setups;
    private final int threads;

    /** By planner, the least recently used first. */
    private final Map<Long, WorkerSession<?, ?>> sessions = new LinkedHashMap<>(16, 0.75f, true);

    public Sessions(Function<ProblemName, WorkerSetup<?, ?>> setups, int threads) {
        this.setups = setups;
        this.threads = threads;
    }

    /** Returns the reply to a request. Whatever goes wrong becomes the reply. */
    public byte[] handle(byte[] request) {
        try {
            MessageWriter reply = new MessageWriter().tag(Header.ReplyStatus.DONE);
            boolean isKnown = serve(new MessageReader(request), reply);
            return (isKnown ? reply : new MessageWriter().tag(Header.ReplyStatus.UNKNOWN_SEARCH)).toByteArray();
        } catch (Throwable failure) {
            // Even an Error: if it escaped, the planner would take the problem's fault for a dead worker.
            return new MessageWriter()
                    .tag(Header.ReplyStatus.FAILED)
                    .text(describe(failure))
                    .toByteArray();
        }
    }

    private boolean serve(MessageReader request, MessageWriter reply) {
        Header header = Header.read(request);
        WorkerSession<?, ?> session = find(header.planner());
        if (header.type() == Header.RequestType.OPEN) {
            OpenRequest opening = OpenRequest.read(request);
            session = session == null ? admit(header.planner(), newSession(opening)) : session;
            return session.open(header.search(), opening, request, reply);
        } else if (session == null) {
            return false;
        } else if (header.type() == Header.RequestType.CLOSE) {
            request.expectEnd();
            session.close(header.search());
            return true;
        }
        return session.work(header, request, reply);
    }

    private synchronized @Nullable WorkerSession<?, ?> find(long planner) {
        WorkerSession<?, ?> session = sessions.get(planner);
        if (session != null) {
            session.noteRequest();
        }
        return session;
    }

    private WorkerSession<?, ?> newSession(OpenRequest opening) {
        WorkerSetup<?, ?> workerSetup = setups.apply(opening.problem());
        return opening.work() == OpenRequest.Work.ROOT
                ? new RootSession<>(workerSetup, threads, opening.seed())
                : new LeafSession<>(workerSetup, threads, opening.work() == OpenRequest.Work.TRACED_LEAVES);
    }

    private synchronized WorkerSession<?, ?> admit(long planner, WorkerSession<?, ?> session) {
        WorkerSession<?, ?> rival = sessions.get(planner);
        if (rival != null) {
            return rival;
        }
        sessions.values().removeIf(old -> !old.isClosed() && old.silentNanos() > SILENCE_NANOS);
        keepLatest(MOST_IDLE - 1, WorkerSession::isClosed);
        keepLatest(MOST_SEARCHING - 1, old -> !old.isClosed());
        sessions.put(planner, session);
        return session;
    }

    private void keepLatest(int count, Predicate<WorkerSession<?, ?>> kind) {
        List<WorkerSession<?, ?>> found =
                sessions.values().stream().filter(kind).toList();
        sessions.values().removeAll(found.subList(0, Math.max(0, found.size() - count)));
    }

    private static String describe(Throwable failure) {
        StringWriter text = new StringWriter();
        if (failure instanceof WorkerException) {
            text.append(failure.getMessage());
        } else {
            failure.printStackTrace(new PrintWriter(text));
        }
        return text.getBuffer()
                .substring(0, Math.min(LONGEST_FAILURE, text.getBuffer().length()));
    }
}
