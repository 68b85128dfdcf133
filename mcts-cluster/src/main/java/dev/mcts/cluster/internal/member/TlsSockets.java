package dev.mcts.cluster.internal.member;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.Closeable;
import java.io.IOException;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import org.jgroups.util.Util;

/** Makes every connection of a member: TLS 1.3, with both ends authenticated, and closed if that takes too long. */
final class TlsSockets implements Closeable {
    /** Long enough for a cold JVM on a busy machine. */
    static final int HANDSHAKE_SECONDS = 10;

    private final SSLContext context;
    private final Set<Socket> handshaking = ConcurrentHashMap.newKeySet();
    private final ScheduledThreadPoolExecutor deadlines =
            new ScheduledThreadPoolExecutor(1, task -> new Thread(task, "mcts-handshake-deadlines"));

    TlsSockets(SSLContext context) {
        this.context = context;
        deadlines.setRemoveOnCancelPolicy(true);
    }

    /** Returns a socket that is yet to be connected. */
    SSLSocket outgoing() throws IOException {
        return configure((SSLSocket) context.getSocketFactory().createSocket());
    }

    /** Returns the server's end of TLS over an accepted connection, before the handshake. */
    SSLSocket incoming(Socket accepted) throws IOException {
        SSLSocket socket = (SSLSocket) context.getSocketFactory().createSocket(accepted, null, true);
        socket.setNeedClientAuth(true);
        return configure(socket);
    }

    private SSLSocket configure(SSLSocket socket) throws IOException {
        socket.setEnabledProtocols(new String[] {"TLSv1.3"});
        socket.setTcpNoDelay(true);
        handshaking.add(socket);
        try {
            Future<?> deadline = deadlines.schedule(() -> abandon(socket), HANDSHAKE_SECONDS, SECONDS);
            socket.addHandshakeCompletedListener(done -> {
                deadline.cancel(false);
                handshaking.remove(socket);
            });
        } catch (RejectedExecutionException closed) {
            abandon(socket);
            throw new IOException("the member is closed", closed);
        }
        return socket;
    }

    private void abandon(Socket socket) {
        handshaking.remove(socket);
        Util.close(socket);
    }

    /** Ends the handshakes under way. Finished connections are their owners' to close. */
    @Override
    public void close() {
        deadlines.shutdownNow();
        handshaking.forEach(this::abandon);
    }
}
