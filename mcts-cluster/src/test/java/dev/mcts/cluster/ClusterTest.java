package dev.mcts.cluster;

import static dev.mcts.cluster.ScriptedCluster.TEXT;
import static dev.mcts.cluster.ScriptedCluster.assertCounts;
import static dev.mcts.cluster.ScriptedCluster.report;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.cluster.internal.member.Addresses;
import dev.mcts.cluster.internal.member.RequestPool;
import dev.mcts.cluster.internal.wire.Header;
import dev.mcts.cluster.internal.wire.MessageWriter;
import dev.mcts.cluster.internal.wire.OpenRequest;
import dev.mcts.cluster.internal.wire.ProblemName;
import dev.mcts.cluster.spi.Codec;
import dev.mcts.core.UctSetup;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.IntConsumer;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real members in this JVM, on loopback. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Timeout(300)
class ClusterTest {
    private final String name = "test-" + UUID.randomUUID();
    private final Counting game = new Counting(0);
    private final CompletableFuture<Void> gate = new CompletableFuture<>();
    private Cluster planner;
    private Cluster worker;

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
    void aFullQueueRefusesAndTheWorkerServesOn() {
        MessageWriter blocked = new Header(Header.RequestType.OPEN, 0, 1).startMessage();
        new OpenRequest(new ProblemName("gated", 1, new byte[0]), OpenRequest.Work.LEAVES, 0, 0, 0).write(blocked);
        String target = planner.workers().get(0);
        CompletableFuture<?>[] replies = Stream.generate(
                        () -> planner.send(target, blocked.toByteArray()).toCompletableFuture())
                .limit(RequestPool.QUEUE_CAPACITY + 10)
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
    void theLargestMessageArrives() {
        byte[] reply = planner.send(planner.workers().get(0), new byte[16 << 20])
                .toCompletableFuture()
                .join();

        assertThat(reply).asString(UTF_8).contains("protocol version 0");
    }

    @Test
    void membersMeetOverIpv6() throws IOException {
        assumeTrue(NetworkInterface.getByInetAddress(Addresses.host("address", "::1")) != null);
        try (Cluster first = serving(Members.quiet(name).address("::1")).start();
                Cluster second = Members.quiet(name)
                        .address("[::1]")
                        .members(first.address())
                        .start()) {
            assertThat(first.address()).startsWith("[0:0:0:0:0:0:0:1]:");
            assertThat(report(search(Workers.root(second, game.definition()))).localSimulations())
                    .isZero();
        }
    }

    @Test
    void suppliedContextsMustTrustEachOther() throws Exception {
        SSLContext one = Members.context(Members.KEY, Members.OTHER_KEY);
        SSLContext other = Members.context(Members.OTHER_KEY, Members.KEY);
        try (Cluster first = serving(Members.keyless(name).sslContext(one)).start();
                Cluster second = Members.keyless(name)
                        .sslContext(other)
                        .members(first.address())
                        .start()) {
            assertThat(second.workers()).singleElement().asString().startsWith(first.address());
            assertThatIOException()
                    .isThrownBy(Members.keyless(name).sslContext(one).members(first.address())::start)
                    .withMessageContaining("this member's SSLContext does not trust");
            assertThatIOException()
                    .isThrownBy(Members.quiet(name).members(first.address())::start)
                    .withMessageContaining("it does not trust this member");
        }
    }

    @Test
    void aListedMemberThatComesLaterWithAnotherKeyIsNamedInTheLog() throws Exception {
        Logger log = Logger.getLogger("dev.mcts.cluster");
        CompletableFuture<String> warning = new CompletableFuture<>();
        log.setFilter(record -> !warning.complete(record.getMessage()));
        int port = Members.freePort();
        try (Cluster early = Members.quiet(name).members("127.0.0.1:" + port).start();
                Cluster late = serving(
                                Members.keyless(name).keyFile(Members.OTHER_KEY).port(port))
                        .start()) {
            assertThat(warning.get()).contains(late.address() + " has another key than " + Members.KEY);
            assertThat(early.workers()).isEmpty();
        } finally {
            log.setFilter(null);
        }
    }

    @Test
    void aClosedMemberLeavesNoThreadAndFreesItsPort() throws Exception {
        ThreadGroup group = new ThreadGroup("member");
        CompletableFuture<String> address = new CompletableFuture<>();
        Thread owner = new Thread(group, () -> {
            try (Cluster member =
                    serving(Members.quiet(name).members(worker.address())).start()) {
                search(Workers.leaves(member, game.definition()));
                address.complete(member.address());
            } catch (IOException failure) {
                address.completeExceptionally(failure);
            }
        });
        owner.start();

        while (group.activeCount() > 0 || planner.workers().size() > 1) {
            Thread.sleep(10);
        }
        try (Cluster next =
                Members.quiet(name).port(Members.port(address.get())).start()) {
            assertThat(next.address()).isEqualTo(address.get());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"threads", "root", "leaves"})
    void aThousandSearchesLeaveNoThreadAndNoHeapBehind(String scheme) throws InterruptedException {
        UctSetup<String, Integer> setup = switch (scheme) {
            case "root" -> game.setup().workers(Workers.root(planner, game.definition()));
            case "leaves" -> game.setup().workers(Workers.leaves(planner, game.definition()));
            default -> Problems.uct().threads(3).horizon(4).problem(new ScriptedCluster.Moves());
        };
        Planner<String, Integer> searcher = setup.build();
        IntConsumer search = number -> searcher.search(Counting.ROOTS[number % 2], Budget.simulations(4));
        IntStream.range(0, 100).forEach(search);
        long heap = liveHeap();
        long threads = threadsBesideMembers();

        IntStream.range(0, 1_000).forEach(search);

        // Members keep what they have sent until it is acknowledged, which takes a moment.
        for (int looks = 0; looks < 25 && liveHeap() - heap >= (1 << 20); looks++) {
            Thread.sleep(200);
        }
        // Even the smallest tree has 3 KB, so keeping each would take three times this.
        assertThat(liveHeap() - heap).isLessThan(1 << 20);
        assertThat(threadsBesideMembers()).isLessThanOrEqualTo(threads);
        assertThat(searcher.search("000", Budget.simulations(4)).simulations()).isEqualTo(4);
    }

    @Test
    void aTakenPortIsNamed() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, Members.LOOPBACK)) {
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

    /** A member's own pools grow and shrink with the load. */
    private static long threadsBesideMembers() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !thread.getName().matches("(jgroups|mcts-worker|pd-bundler).*"))
                .count();
    }

    private Cluster.Builder serving(Cluster.Builder member) {
        return member.serve(SearchWorker.of(1, game.definition()));
    }

    private Decision<Integer> search(Workers<String, Integer> workers) {
        return game.setup().workers(workers).build().search(Counting.ROOTS[0], Budget.simulations(100));
    }
}
