package dev.mcts.go.gtp;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;

/** Reads lines on a thread of its own, because analysis goes on until the next one arrives. */
final class Input implements AutoCloseable {
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final char DELETE = 127;

    /** Nothing stands for the end of the input. */
    private final BlockingQueue<Optional<Request>> requests = new ArrayBlockingQueue<>(64);

    private final Thread thread;
    private volatile @Nullable IOException failure;

    Input(Reader reader) {
        thread = new Thread(() -> pump(new BufferedReader(reader)), "gtp-input");
        thread.setDaemon(true);
        thread.start();
    }

    /** Waits for the next line, or returns nothing at the end of the input or on an interrupt. */
    Optional<Request> next() throws IOException {
        try {
            Optional<Request> request = requests.take();
            IOException failed = failure;
            if (request.isEmpty() && failed != null) {
                throw failed;
            }
            return request;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    boolean hasArrived() {
        return !requests.isEmpty();
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void pump(Reader reader) {
        try {
            try {
                readLines(reader);
            } catch (IOException failed) {
                failure = failed;
            } catch (RuntimeException failed) {
                // Left to end this thread, it would leave the engine waiting for ever.
                failure = new IOException(failed);
            }
            requests.put(Optional.empty());
        } catch (InterruptedException closed) {
            // The engine has stopped, so nobody wants the rest.
        }
    }

    private void readLines(Reader reader) throws IOException, InterruptedException {
        StringBuilder line = new StringBuilder();
        boolean inComment = false;
        boolean refused = false;
        int c;
        do {
            c = reader.read();
            if (c == '\n' || c < 0) {
                if (!refused) {
                    requests.put(Optional.of(Request.parse(line.toString(), false)));
                }
                line.setLength(0);
                inComment = false;
                refused = false;
            } else if (c == '#') {
                inComment = true;
            } else if (!inComment && !refused && (c >= ' ' || c == '\t') && c != DELETE && c != BYTE_ORDER_MARK) {
                line.append(c == '\t' || Character.isSpaceChar(c) ? ' ' : (char) c);
                refused = line.length() > GtpEngine.MAX_LINE_LENGTH;
                if (refused) {
                    requests.put(Optional.of(Request.parse(line.toString(), true)));
                }
            }
        } while (c >= 0);
    }
}
