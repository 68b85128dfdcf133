package dev.mcts.cluster.internal.member;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.net.ssl.SSLHandshakeException;
import org.jgroups.Address;
import org.jgroups.Message;
import org.jgroups.PhysicalAddress;
import org.jgroups.blocks.RequestCorrelator;
import org.jgroups.blocks.cs.Connection;
import org.jgroups.conf.ClassConfigurator;
import org.jgroups.logging.NoopLogImpl;
import org.jgroups.protocols.PerDestinationBundler;
import org.jgroups.protocols.TCP;
import org.jgroups.stack.IpAddress;
import org.jgroups.util.DefaultSocketFactory;
import org.jgroups.util.MaxOneThreadPerSender;
import org.jgroups.util.MessageBatch;

/** JGroups' TCP on this member's TLS sockets, arranged so that a peer that hangs holds up no other. */
final class MemberTcp extends TCP {
    private final Credentials credentials;
    private final Set<Address> reported = ConcurrentHashMap.newKeySet();

    MemberTcp(TlsServerSocket server, TlsSockets sockets, Credentials credentials) {
        this.credentials = credentials;
        bind_addr = server.getInetAddress();
        bind_port = server.getLocalPort();
        port_range = 0;
        defer_client_bind_addr = true;
        sock_conn_timeout = MemberChannel.CONNECT_MILLIS;
        peer_addr_read_timeout = MemberChannel.CONNECT_MILLIS;
        tcp_nodelay = true;
        // A process that dies is noticed by its broken connection, without the second port of FD_SOCK2.
        enable_suspect_events = true;
        // Virtual threads would wait behind a search that keeps the cores busy.
        use_vthreads = false;
        bundler = new ThreadPerPeer();
        message_processing_policy = null; // A name here would replace the object.
        msg_processing_policy = new DirectRequests();
        setSocketFactory(new DefaultSocketFactory(credentials.context()) {
            @Override
            public Socket createSocket(String service) throws IOException {
                return sockets.outgoing();
            }

            @Override
            public ServerSocket createServerSocket(String service) {
                return server;
            }
        });
    }

    @Override
    public void start() throws Exception {
        super.start();
        // It logs an error whenever a peer hangs up first, as JoinCheck and every member that leaves do.
        srv.log(new NoopLogImpl());
    }

    /** Warns of a listed member that comes up later with another key, which JGroups would pass over in silence. */
    @Override
    public void send(Address peer, byte[] data, int offset, int length) throws Exception {
        try {
            super.send(peer, data, offset, length);
        } catch (SSLHandshakeException refused) {
            if (Credentials.isUntrusted(refused) && reported.add(peer)) {
                IpAddress address = (IpAddress) peer;
                Member.LOG.warning(
                        credentials.explain(new InetSocketAddress(address.getIpAddress(), address.getPort()), refused));
            }
            throw refused;
        }
    }

    /** JGroups would first write a goodbye, which blocks for good if the peer has stopped reading. */
    @Override
    public void retainAll(Collection<Address> peers) {
        srv.forAllConnections((peer, connection) -> {
            if (!peers.contains(peer) && !is_member.test((PhysicalAddress) peer)) {
                closeAtOnce(connection);
            }
        });
        super.retainAll(peers);
    }

    @Override
    protected void handleDisconnect() {
        connected = false;
        clearConnections(false);
        super.handleDisconnect();
    }

    private static void closeAtOnce(Connection connection) {
        try {
            connection.close(false);
        } catch (IOException ignored) {
            // The peer has left, so nothing more is owed to it.
        }
    }

    /** Hands over requests and replies on the thread that read them. They are only queued, so a pool would just delay them. */
    private static final class DirectRequests extends MaxOneThreadPerSender {
        private static final short REQUESTS = ClassConfigurator.getProtocolId(RequestCorrelator.class);

        @Override
        public boolean process(Message message, boolean isOutOfBand) {
            if (message.getHeader(REQUESTS) == null) {
                return super.process(message, isOutOfBand);
            }
            tp.passMessageUp(message, true, false, false);
            return true;
        }

        @Override
        public boolean process(MessageBatch batch, boolean isOutOfBand) {
            if (batch.anyMatch(message -> message.getHeader(REQUESTS) == null)) {
                return super.process(batch, isOutOfBand);
            }
            tp.passBatchUp(batch, true, false);
            return true;
        }
    }

    /** Sends to each peer on a thread of its own, and ends the threads of all who are not members. */
    private static final class ThreadPerPeer extends PerDestinationBundler {
        private static final long SWEEP_SECONDS = 30;

        private boolean isStopped;

        ThreadPerPeer() {
            members = List.of();
            use_single_sender_thread = false;
        }

        /** JGroups ends only those of members that left, and not those that discovery or a late repeat began. */
        @Override
        @SuppressWarnings("FutureReturnValueIgnored") // The timer ends with the member.
        public void start() {
            super.start();
            transport.getTimer().scheduleWithFixedDelay(this::removeOutsiders, SWEEP_SECONDS, SWEEP_SECONDS, SECONDS);
        }

        /** Only queues. The lock and the flag keep a late message from starting a thread that nobody would end. */
        @Override
        public synchronized void send(Message message) throws Exception {
            if (!isStopped) {
                super.send(message);
            }
        }

        @Override
        public synchronized void stop() {
            isStopped = true;
            super.stop();
        }

        @Override
        protected synchronized void removeLeftMembers(List<Address> peers) {
            super.removeLeftMembers(peers);
        }

        private void removeOutsiders() {
            removeLeftMembers(dests.keySet().stream()
                    .filter(peer -> !peer.equals(NULL) && !members.contains(peer))
                    .toList());
        }
    }
}
