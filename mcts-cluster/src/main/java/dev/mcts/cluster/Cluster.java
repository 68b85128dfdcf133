package dev.mcts.cluster;

import static java.util.Objects.requireNonNull;

import com.hazelcast.cluster.Member;
import com.hazelcast.config.Config;
import com.hazelcast.core.ExecutionCallback;
import com.hazelcast.core.Hazelcast;
import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.core.HazelcastInstanceNotActiveException;
import com.hazelcast.core.IExecutorService;
import com.hazelcast.instance.EndpointQualifier;
import dev.mcts.cluster.spi.Transport;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * This process's membership of a cluster, through an embedded Hazelcast member. There is no separate server: members
 * find each other by the addresses they are given, and by nothing else. Safe for threads.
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
 * <p><b>The port has no authentication and no encryption.</b> Whoever reaches it can join, read the traffic and run
 * tasks. Use loopback, a private network or a tunnel only.
 */
public final class Cluster implements Transport, AutoCloseable {
    private static final AtomicBoolean HAS_WARNED = new AtomicBoolean();
    private static final long POLL_MILLIS = 10;

    private final HazelcastInstance member;
    private final IExecutorService executor;
    private final String address;

    /** As of the latest {@link #workers()}. */
    private volatile Map<String, Member> workers = Map.of();

    private Cluster(HazelcastInstance member) {
        this.member = member;
        executor = member.getExecutorService(MemberConfig.EXECUTOR);
        address = addressOf(member.getCluster().getLocalMember());
    }

    /**
     * Starts building a member. Only members with the same cluster name join each other, which prevents mix-ups and is
     * no password.
     *
     * @throws IllegalArgumentException if the name is blank
     */
    public static Builder builder(String name) {
        return new Builder(name);
    }

    /** Returns {@code host:port}, for other members to list. */
    public String address() {
        return address;
    }

    /**
     * Returns the members that serve searches, oldest first, this one included if it does. Each name is the member's
     * {@link #address()}, a slash, and an identity that changes when it restarts. A closed member has none.
     */
    @Override
    public List<String> workers() {
        Map<String, Member> present = new LinkedHashMap<>();
        try {
            for (Member each : member.getCluster().getMembers()) {
                if (each.getAttribute(MemberConfig.WORKER) != null) {
                    present.put(
                            addressOf(each) + "/" + each.getUuid().toString().substring(0, 8), each);
                }
            }
        } catch (HazelcastInstanceNotActiveException closed) {
            present.clear();
        }
        workers = present;
        return List.copyOf(present.keySet());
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
        Member target = workers.get(worker);
        if (target == null) {
            return CompletableFuture.failedFuture(new IllegalStateException(worker + " is not in the cluster"));
        }
        Reply reply = new Reply(new CompletableFuture<>());
        try {
            // The form that returns a future blocks the caller on every hundredth call.
            executor.submitToMember(new RequestTask(request), target, reply);
        } catch (HazelcastInstanceNotActiveException | RejectedExecutionException failure) {
            reply.onFailure(failure);
        }
        return reply.future;
    }

    /** Leaves the cluster, and ends the member's threads. Searches that are running go on without workers. */
    @Override
    public void close() {
        member.shutdown();
    }

    private static String addressOf(Member member) {
        return Addresses.format(member.getSocketAddress(EndpointQualifier.MEMBER));
    }

    private static void warnOfSmallCommonPool() {
        if (ForkJoinPool.getCommonPoolParallelism() < 2 && !HAS_WARNED.getAndSet(true)) {
            Logger.getLogger(Cluster.class.getName())
                    .warning("Hazelcast will start a thread for every reply. To prevent that, run java with "
                            + "-Djava.util.concurrent.ForkJoinPool.common.parallelism=2");
        }
    }

    private record Reply(CompletableFuture<byte[]> future) implements ExecutionCallback<byte[]> {
        @Override
        public void onResponse(byte[] reply) {
            future.complete(reply);
        }

        @Override
        public void onFailure(Throwable failure) {
            future.completeExceptionally(failure);
        }
    }

    /** The settings of a member. */
    public static final class Builder {
        private final String name;
        private InetAddress address = Addresses.host("address", "127.0.0.1");
        private int port;
        private List<InetSocketAddress> members = List.of();
        private @Nullable SearchWorker worker;

        private Builder(String name) {
            if (requireNonNull(name, "name").isBlank()) {
                throw new IllegalArgumentException("the cluster's name must not be blank");
            }
            this.name = name;
        }

        /**
         * Sets the one address of this machine to listen on. The default is 127.0.0.1, which other machines cannot
         * reach. <b>The port has no authentication</b>, so name only loopback, a private network or a tunnel.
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
         * answers, this member starts a cluster of its own for others to join.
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
         * Starts the member, and returns once it has joined a cluster or founded one.
         *
         * @throws IllegalArgumentException if it listens on loopback but a listed member does not
         * @throws IOException if the address is not this machine's, the port is taken, or joining fails
         */
        public Cluster start() throws IOException {
            Config config = config();
            warnOfSmallCommonPool();
            try {
                return new Cluster(Hazelcast.newHazelcastInstance(config));
            } catch (RuntimeException failure) {
                String where = Addresses.format(new InetSocketAddress(address, port));
                throw new IOException("cannot start a member on " + where + ": " + failure.getMessage(), failure);
            }
        }

        Config config() {
            return new MemberConfig(name, address, port, members, worker).create();
        }
    }
}
