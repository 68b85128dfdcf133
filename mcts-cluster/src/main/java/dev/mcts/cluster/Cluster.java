package dev.mcts.cluster;

import static java.util.Objects.requireNonNull;

import dev.mcts.cluster.internal.member.Addresses;
import dev.mcts.cluster.internal.member.Credentials;
import dev.mcts.cluster.internal.member.KeyFile;
import dev.mcts.cluster.internal.member.Member;
import dev.mcts.cluster.internal.member.RequestPool;
import dev.mcts.cluster.spi.Transport;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletionStage;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/**
 * This process's membership of a cluster. There is no separate server: members find each other by the addresses they
 * are given, and by nothing else. Safe for threads.
 *
 * <pre>{@code
 * // On each worker:
 * Cluster member = Cluster.builder("games").port(5701).serve(SearchWorker.of(8, definition)).start();
 *
 * // Where the planner runs:
 * try (Cluster cluster = Cluster.builder("games").members("127.0.0.1:5701").start()) {
 *     Planner<Board, Integer> planner =
 *             Mcts.builder().planner(UCT).problem(game).workers(Workers.root(cluster, definition)).build();
 * }
 * }</pre>
 *
 * <p>Members authenticate each other and encrypt all traffic by mutual TLS, with a key that they share. On one machine
 * that needs no set-up; for more, copy the {@linkplain Builder#keyFile key file} to each.
 */
public final class Cluster implements Transport, AutoCloseable {
    private static final long POLL_MILLIS = 10;

    private final Member member;

    private Cluster(Member member) {
        this.member = member;
    }

    /**
     * Starts building a member. Only members with the same cluster name join each other, which prevents mix-ups among
     * those that share a key.
     *
     * @throws IllegalArgumentException if the name is blank
     */
    public static Builder builder(String name) {
        return new Builder(name);
    }

    /** Returns {@code host:port}, for other members to list. */
    public String address() {
        return member.address();
    }

    /**
     * Returns the members that serve searches, oldest first, this one included if it does. Each name is the member's
     * {@link #address()}, a slash, and an identity that changes when it restarts. A closed member has none.
     */
    @Override
    public List<String> workers() {
        return member.workers();
    }

    /**
     * Waits until there are so many workers, and returns whether they came in time. A search need not wait: it uses
     * workers as they come.
     *
     * @throws InterruptedException if the thread is interrupted
     */
    public boolean awaitWorkers(int count, Duration timeout) throws InterruptedException {
        long start = System.nanoTime();
        while (workers().size() < count) {
            if (Duration.ofNanos(System.nanoTime() - start).compareTo(timeout) >= 0) {
                return false;
            }
            Thread.sleep(POLL_MILLIS);
        }
        return true;
    }

    @Override
    public CompletionStage<byte[]> send(String worker, byte[] request) {
        return member.send(worker, request);
    }

    /** Leaves the cluster, and ends the member's threads. Searches that are running go on without workers. */
    @Override
    public void close() {
        member.close();
    }

    /** The settings of a member. */
    public static final class Builder {
        private final String name;
        private InetAddress address = Addresses.host("address", "127.0.0.1");
        private int port;
        private List<InetSocketAddress> members = List.of();
        private @Nullable SearchWorker worker;
        private @Nullable Path keyFile;
        private @Nullable SSLContext sslContext;

        private Builder(String name) {
            if (requireNonNull(name, "name").isBlank()) {
                throw new IllegalArgumentException("the cluster's name must not be blank");
            }
            this.name = name;
        }

        /**
         * Sets the one address of this machine to listen on. The default is 127.0.0.1, which other machines cannot
         * reach.
         *
         * @throws IllegalArgumentException if it is not one known host; 0.0.0.0 is refused
         */
        public Builder address(String host) {
            address = Addresses.host("address", requireNonNull(host, "host"));
            return this;
        }

        /**
         * Sets the port to listen on. The default, 0, takes any free one.
         *
         * @throws IllegalArgumentException if it is not from 0 to 65,535
         */
        public Builder port(int port) {
            if (port < 0 || port > Addresses.HIGHEST_PORT) {
                throw new IllegalArgumentException(
                        "port must be from 0 to " + Addresses.HIGHEST_PORT + ", but was " + port);
            }
            this.port = port;
            return this;
        }

        /**
         * Sets the members to join, each as {@code host:port}. One that is running is enough. By default, or if none
         * answers, this member starts a cluster of its own for others to join, and merges it with theirs when they come.
         *
         * @throws IllegalArgumentException if one is not a single known host with a port
         */
        public Builder members(String... addresses) {
            members = Arrays.stream(addresses)
                    .map(text -> Addresses.hostAndPort("a member", text))
                    .toList();
            return this;
        }

        /** Makes this member a worker, for any planner in the cluster. By default it only plans. */
        public Builder serve(SearchWorker worker) {
            this.worker = requireNonNull(worker, "worker");
            return this;
        }

        /**
         * Sets the file that holds the cluster's key. If there is none, {@link #start} creates it, for its owner alone.
         * The default is {@code mcts/cluster.key} in {@code $XDG_CONFIG_HOME}, or else in {@code ~/.config}.
         *
         * @throws IllegalArgumentException if an {@link #sslContext} is set
         */
        public Builder keyFile(Path file) {
            if (sslContext != null) {
                throw new IllegalArgumentException("keyFile cannot be combined with sslContext");
            }
            keyFile = requireNonNull(file, "file");
            return this;
        }

        /**
         * Uses your own certificates, and no key file. The context must support TLS 1.3 and hold a certificate that serves
         * for both client and server. Host names are not checked and every certificate that it trusts may join, so let it
         * trust an authority of the cluster's own, and no public one.
         *
         * @throws IllegalArgumentException if a {@link #keyFile} is set, or the context does not support TLS 1.3
         * @throws IllegalStateException if the context is not initialized
         */
        public Builder sslContext(SSLContext context) {
            String[] protocols = requireNonNull(context, "context")
                    .getSupportedSSLParameters()
                    .getProtocols();
            if (keyFile != null) {
                throw new IllegalArgumentException("sslContext cannot be combined with keyFile");
            } else if (!List.of(protocols).contains("TLSv1.3")) {
                throw new IllegalArgumentException(
                        "sslContext must support TLSv1.3, but has only " + String.join(", ", protocols));
            }
            sslContext = context;
            return this;
        }

        /**
         * Starts the member, and returns once it has joined a cluster or founded one.
         *
         * @throws IllegalArgumentException if it listens on loopback but a listed member does not
         * @throws IOException if the key file is damaged or open to other users, the address is not this machine's, the
         *     port is taken, or the listed members that are running have another key
         */
        public Cluster start() throws IOException {
            for (InetSocketAddress member : members) {
                if (address.isLoopbackAddress() && !member.getAddress().isLoopbackAddress()) {
                    throw new IllegalArgumentException("the member " + Addresses.format(member)
                            + " cannot be reached from " + address.getHostAddress()
                            + ": set address to this machine's own on that network");
                }
            }
            Credentials credentials = sslContext != null
                    ? Credentials.of(sslContext)
                    : Credentials.of(keyFile != null ? keyFile : KeyFile.defaultPath());
            RequestPool requests = worker == null ? null : new RequestPool(worker::handle, worker.threads() + 1);
            return new Cluster(
                    Member.start(name, new InetSocketAddress(address, port), members, credentials, requests));
        }
    }
}
