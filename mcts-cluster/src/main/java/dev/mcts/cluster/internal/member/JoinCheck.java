package dev.mcts.cluster.internal.member;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLSocket;
import org.jspecify.annotations.Nullable;

/** Tries TLS with the listed members before joining, since JGroups cannot tell one that refuses from one that is down. */
final class JoinCheck {
    private final Credentials credentials;
    private final AtomicReference<@Nullable IOException> refusal = new AtomicReference<>();

    private JoinCheck(Credentials credentials) {
        this.credentials = credentials;
    }

    /**
     * Returns whether any of the members accepts this one, or false if all are down.
     *
     * @throws IOException if none accepts and one refuses
     */
    static boolean anyAccepts(List<InetSocketAddress> members, Credentials credentials) throws IOException {
        return !members.isEmpty() && new JoinCheck(credentials).tryAll(members);
    }

    private boolean tryAll(List<InetSocketAddress> members) throws IOException {
        ExecutorService threads = Executors.newCachedThreadPool(task -> new Thread(task, "mcts-join-check"));
        try (TlsSockets sockets = new TlsSockets(credentials.context())) {
            return threads.invokeAny(members.stream()
                    .<Callable<Boolean>>map(member -> () -> connect(sockets, member))
                    .toList());
        } catch (ExecutionException none) {
            IOException refused = refusal.get();
            if (refused != null) {
                throw refused;
            } else if (none.getCause() instanceof RuntimeException unusableContext) {
                throw unusableContext;
            }
            return false;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while joining");
        } finally {
            threads.shutdownNow();
        }
    }

    private boolean connect(TlsSockets sockets, InetSocketAddress member) throws IOException {
        try (SSLSocket socket = sockets.outgoing()) {
            socket.connect(member, MemberChannel.CONNECT_MILLIS);
            socket.setSoTimeout(TlsSockets.HANDSHAKE_SECONDS * 1_000 / 2);
            try {
                socket.startHandshake();
                awaitVerdict(socket);
            } catch (SSLException | SocketException refused) {
                // A reset can overtake the alert that says why.
                refusal.compareAndSet(null, new IOException(credentials.explain(member, refused), refused));
                throw refused;
            }
            return true;
        }
    }

    /** In TLS 1.3 the client finishes first, and hears that its certificate was refused only when it reads. */
    private static void awaitVerdict(SSLSocket socket) throws IOException {
        socket.shutdownOutput();
        socket.getInputStream().read();
    }
}
