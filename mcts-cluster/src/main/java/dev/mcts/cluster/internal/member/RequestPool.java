package dev.mcts.cluster.internal.member;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.Closeable;
import java.util.Arrays;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.UnaryOperator;
import org.jgroups.BytesMessage;
import org.jgroups.Message;
import org.jgroups.blocks.RequestHandler;
import org.jgroups.blocks.Response;
import org.jspecify.annotations.Nullable;

/** A worker's threads, which answer requests apart from those that keep it in the cluster. Only bytes go in and out. */
public final class RequestPool implements RequestHandler, Closeable {
    public static final int QUEUE_CAPACITY = 1_024;

    /** No real reply is empty. JGroups' own way to refuse would send an exception object. */
    private static final byte[] REFUSAL = {};

    private final UnaryOperator<byte[]> handler;
    private final ExecutorService pool;

    public RequestPool(UnaryOperator<byte[]> handler, int threads) {
        this.handler = handler;
        pool = new ThreadPoolExecutor(
                threads,
                threads,
                0,
                SECONDS,
                new ArrayBlockingQueue<>(QUEUE_CAPACITY),
                task -> new Thread(task, "mcts-worker"));
    }

    static byte[] unlessRefused(String worker, byte @Nullable [] reply) {
        if (reply == null || reply.length == 0) {
            throw new RejectedExecutionException(worker + " has too many requests waiting, or is closing");
        }
        return reply;
    }

    @Override
    public void handle(Message request, Response response) {
        try {
            pool.execute(() -> response.send(handle(request), false));
        } catch (RejectedExecutionException full) {
            response.send(REFUSAL, false);
        }
    }

    @Override
    public Object handle(Message request) {
        if (!(request instanceof BytesMessage) || request.getArray() == null) {
            return REFUSAL;
        }
        int start = request.getOffset();
        return handler.apply(Arrays.copyOfRange(request.getArray(), start, start + request.getLength()));
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
