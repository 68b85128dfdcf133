package dev.mcts.cluster.internal.member;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import javax.net.ssl.SSLSocket;
import org.jgroups.util.Util;

/**
 * A member's one port. {@link #accept} returns only connections that have proved that they hold the key, so JGroups never
 * reads a stranger's byte. Each handshake has a thread of its own: JGroups would do them one by one, and a silent
 * connection would keep members out.
 */
final class TlsServerSocket extends ServerSocket {
    /** Beyond this the oldest is dropped, since a member's handshake is brief. */
    private static final int MOST_HANDSHAKES = 128;

    private final TlsSockets sockets;
    private final Deque<Socket> handshaking = new ArrayDeque<>();
    private final BlockingQueue<Socket> authenticated = new LinkedBlockingQueue<>();

    private TlsServerSocket(InetSocketAddress address, TlsSockets sockets) throws IOException {
        super(address.getPort(), MOST_HANDSHAKES, address.getAddress());
        this.sockets = sockets;
    }

    static TlsServerSocket open(InetSocketAddress address, TlsSockets sockets) throws IOException {
        TlsServerSocket server = new TlsServerSocket(address, sockets);
        Thread listener = new Thread(server::listen, "mcts-listener-" + server.getLocalPort());
        // A worker goes on serving after its main method returns.
        listener.setDaemon(false);
        listener.start();
        return server;
    }

    InetSocketAddress address() {
        return new InetSocketAddress(getInetAddress(), getLocalPort());
    }

    /** Does nothing: the constructor has bound the socket, and JGroups has no say in where. */
    @Override
    public void bind(SocketAddress ignored) {}

    @Override
    public Socket accept() throws IOException {
        try {
            return authenticated.take();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new SocketException("the member is closed");
        }
    }

    @Override
    public void close() throws IOException {
        super.close();
        synchronized (handshaking) {
            handshaking.forEach(Util::close);
            authenticated.forEach(Util::close);
        }
    }

    private void listen() {
        while (!isClosed()) {
            try {
                startHandshake(super.accept());
            } catch (IOException failure) {
                // Closed, or out of file descriptors for the moment.
                LockSupport.parkNanos(MILLISECONDS.toNanos(10));
            }
        }
    }

    private void startHandshake(Socket accepted) {
        synchronized (handshaking) {
            if (handshaking.size() == MOST_HANDSHAKES) {
                Util.close(handshaking.remove());
            }
            handshaking.add(accepted);
        }
        new Thread(() -> authenticate(accepted), "mcts-handshake").start();
    }

    private void authenticate(Socket accepted) {
        boolean isAdmitted = false;
        try {
            SSLSocket socket = sockets.incoming(accepted);
            socket.startHandshake();
            synchronized (handshaking) {
                isAdmitted = handshaking.remove(accepted) && !isClosed() && authenticated.add(socket);
            }
        } catch (IOException refused) {
            Member.LOG.fine(() -> "refused " + accepted.getRemoteSocketAddress() + ": " + refused);
        } finally {
            if (!isAdmitted) {
                synchronized (handshaking) {
                    handshaking.remove(accepted);
                }
                Util.close(accepted);
            }
        }
    }
}
