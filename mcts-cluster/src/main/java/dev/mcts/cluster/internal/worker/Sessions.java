package dev.mcts.cluster.internal.worker;

import dev.mcts.cluster.internal.wire.Header;
import dev.mcts.cluster.internal.wire.MessageReader;
import dev.mcts.cluster.internal.wire.MessageWriter;
import dev.mcts.cluster.internal.wire.Opening;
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

    private final Function<ProblemName, Recipe<?, ?>> recipes;
    private final int threads;

    /** By planner, the least recently used first. */
    private final Map<Long, Session<?, ?>> sessions = new LinkedHashMap<>(16, 0.75f, true);

    public Sessions(Function<ProblemName, Recipe<?, ?>> recipes, int threads) {
        this.recipes = recipes;
        this.threads = threads;
    }

    /** Returns the reply to a request. Whatever goes wrong becomes the reply. */
    public byte[] handle(byte[] request) {
        try {
            MessageWriter reply = new MessageWriter().tag(Header.Status.DONE);
            boolean isKnown = serve(new MessageReader(request), reply);
            return (isKnown ? reply : new MessageWriter().tag(Header.Status.UNKNOWN_SEARCH)).toByteArray();
        } catch (Throwable failure) {
            // Even an Error: if it escaped, the planner would take the problem's fault for a dead worker.
            return new MessageWriter()
                    .tag(Header.Status.FAILED)
                    .text(describe(failure))
                    .toByteArray();
        }
    }

    private boolean serve(MessageReader request, MessageWriter reply) {
        Header header = Header.read(request);
        Session<?, ?> session = find(header.planner());
        if (header.kind() == Header.Kind.OPEN) {
            Opening opening = Opening.read(request);
            session = session == null ? admit(header.planner(), newSession(opening)) : session;
            return session.open(header.search(), opening, request, reply);
        } else if (session == null) {
            return false;
        } else if (header.kind() == Header.Kind.CLOSE) {
            request.expectEnd();
            session.close(header.search());
            return true;
        }
        return session.work(header, request, reply);
    }

    private synchronized @Nullable Session<?, ?> find(long planner) {
        Session<?, ?> session = sessions.get(planner);
        if (session != null) {
            session.noteRequest();
        }
        return session;
    }

    private Session<?, ?> newSession(Opening opening) {
        Recipe<?, ?> recipe = recipes.apply(opening.problem());
        return opening.job() == Opening.Job.ROOT
                ? new RootSession<>(recipe, threads, opening.seed())
                : new LeafSession<>(recipe, threads, opening.job() == Opening.Job.TRACED_LEAVES);
    }

    private synchronized Session<?, ?> admit(long planner, Session<?, ?> session) {
        Session<?, ?> rival = sessions.get(planner);
        if (rival != null) {
            return rival;
        }
        sessions.values().removeIf(old -> !old.isClosed() && old.silentNanos() > SILENCE_NANOS);
        keepLatest(MOST_IDLE - 1, Session::isClosed);
        keepLatest(MOST_SEARCHING - 1, old -> !old.isClosed());
        sessions.put(planner, session);
        return session;
    }

    private void keepLatest(int count, Predicate<Session<?, ?>> kind) {
        List<Session<?, ?>> found = sessions.values().stream().filter(kind).toList();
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
