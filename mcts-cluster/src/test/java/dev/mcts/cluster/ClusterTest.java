package dev.mcts.cluster;

import static dev.mcts.cluster.ScriptedCluster.TEXT;
import static dev.mcts.cluster.ScriptedCluster.assertCounts;
import static dev.mcts.cluster.ScriptedCluster.report;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.hazelcast.core.Hazelcast;
import com.hazelcast.core.HazelcastInstance;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.cluster.internal.wire.Header;
import dev.mcts.cluster.internal.wire.MessageWriter;
import dev.mcts.cluster.internal.wire.Opening;
import dev.mcts.cluster.internal.wire.ProblemName;
import dev.mcts.cluster.spi.Codec;
import dev.mcts.core.UctSetup;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two real members in this JVM, on loopback. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Timeout(300)
class ClusterTest {
    private static final AtomicBoolean WAS_READ = new AtomicBoolean();

    private final String name = "test-" + UUID.randomUUID();
    private final Counting game = new Counting(0);
    private final CompletableFuture<Void> gate = new CompletableFuture<>();
    private Cluster planner;
    private Cluster worker;

    private static final class Harmless implements Callable<Integer>, Serializable {
        private static final long serialVersionUID = 1L;

        @Override
        public Integer call() {
            return 1;
        }

        private void readObject(ObjectInputStream in) {
            WAS_READ.set(true);
        }
    }

    @BeforeAll
    void start() throws IOException, InterruptedException {
        ProblemDefinition<String, Integer> gated =
                ProblemDefinition.of("gated", 1, TEXT, Codec.integers(), parameters -> {
                    gate.join();
                    return game.setup();
                });
        planner = Members.quiet(name).start();
        worker = Members.quiet(name)
                .members(planner.address())
                .serve(SearchWorker.of(1, game.definition(), gated))
                .start();
        assertThat(planner.awaitWorkers(1, Duration.ofMinutes(2))).isTrue();
    }

    @AfterAll
    void aPlannerWhoseMemberIsClosedSearchesAlone() {
        worker.close();
        planner.close();

        assertThat(planner.workers()).isEmpty();
        assertThat(report(search(Workers.root(planner, game.definition()))).localSimulations())
                .isEqualTo(100);
    }

    @Test
    void listsOnlyTheMembersThatServe() throws InterruptedException {
        assertThat(worker.address()).startsWith("127.0.0.1:");
        assertThat(planner.workers()).singleElement().asString().startsWith(worker.address() + "/");
        assertThat(planner.awaitWorkers(2, Duration.ZERO)).isFalse();
        assertThat(planner.send("nobody", new byte[0]).toCompletableFuture()).isCompletedExceptionally();
    }

    @Test
    void aMemberCanBeItsOwnWorker() {
        Decision<Integer> decision = search(Workers.leaves(worker, game.definition()));

        assertCounts(decision, 100);
        assertThat(report(decision).localSimulations()).isZero();
    }

    @Test
    void aFullQueueRefusesInWordsThatPassTheFilter() {
        MessageWriter blocked = new Header(Header.Kind.OPEN, 0, 1).startMessage();
        new Opening(new ProblemName("gated", 1, new byte[0]), Opening.Job.LEAVES, 0, 0, 0).write(blocked);
        String target = planner.workers().get(0);
        CompletableFuture<?>[] replies = Stream.generate(
                        () -> planner.send(target, blocked.toByteArray()).toCompletableFuture())
                .limit(MemberConfig.QUEUE_CAPACITY + 10)
                .toArray(CompletableFuture<?>[]::new);
        try {
            assertThatThrownBy(CompletableFuture.anyOf(replies)::get)
                    .hasCauseInstanceOf(RejectedExecutionException.class);
        } finally {
            gate.complete(null);
        }
        CompletableFuture.allOf(replies).exceptionally(refused -> null).join();

        assertThat(report(search(Workers.root(planner, game.definition()))).localSimulations())
                .isZero();
    }

    @Test
    void aSerializableTaskIsRefusedUnread() {
        HazelcastInstance sender = Hazelcast.getAllHazelcastInstances().stream()
                .filter(member -> member.getConfig().getClusterName().equals(name))
                .findFirst()
                .orElseThrow();

        assertThat(sender.getCluster().getMembers())
                .hasSize(2)
                .allSatisfy(member -> assertThatThrownBy(() -> sender.getExecutorService(MemberConfig.EXECUTOR)
                                .submitToMember(new Harmless(), member)
                                .get(1, TimeUnit.MINUTES))
                        .hasStackTraceContaining(Harmless.class.getName() + " is not allowed"));
        assertThat(WAS_READ).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"threads", "root", "leaves"})
    void aThousandSearchesLeaveNoThreadAndNoHeapBehind(String scheme) {
        UctSetup<String, Integer> setup = switch (scheme) {
            case "root" -> game.setup().workers(Workers.root(planner, game.definition()));
            case "leaves" -> game.setup().workers(Workers.leaves(planner, game.definition()));
            default -> Problems.uct().threads(3).horizon(4).problem(new ScriptedCluster.Moves());
        };
        Planner<String, Integer> searcher = setup.build();
        IntConsumer search = number -> searcher.search(Counting.ROOTS[number % 2], Budget.simulations(4));
        IntStream.range(0, 100).forEach(search);
        long heap = liveHeap();
        long threads = threadsBesideHazelcasts();

        IntStream.range(0, 1_000).forEach(search);

        // Even the smallest tree has 3 KB, so keeping each would take three times this.
        assertThat(liveHeap() - heap).isLessThan(1 << 20);
        assertThat(threadsBesideHazelcasts()).isLessThanOrEqualTo(threads);
        assertThat(searcher.search("000", Budget.simulations(4)).simulations()).isEqualTo(4);
    }

    @Test
    void aTakenPortIsNamed() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, Addresses.host("address", "127.0.0.1"))) {
            assertThatIOException()
                    .isThrownBy(
                            () -> Members.quiet(name).port(taken.getLocalPort()).start())
                    .withMessageStartingWith("cannot start a member on 127.0.0.1:" + taken.getLocalPort());
        }
    }

    private static long liveHeap() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }

    /** Hazelcast's own pools, and the common one that runs its callbacks, grow and shrink with the load. */
    private static long threadsBesideHazelcasts() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !thread.getName().matches("hz\\..*|ForkJoinPool\\.commonPool.*"))
                .count();
    }

    private Decision<Integer> search(Workers<String, Integer> workers) {
        return game.setup().workers(workers).build().search(Counting.ROOTS[0], Budget.simulations(100));
    }
}
