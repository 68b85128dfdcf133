package dev.mcts.cluster;

import static dev.mcts.cluster.ScriptedCluster.BEST;
import static dev.mcts.cluster.ScriptedCluster.MILLISECOND;
import static dev.mcts.cluster.ScriptedCluster.assertCounts;
import static dev.mcts.cluster.ScriptedCluster.report;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.net.ssl.SSLSocket;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/**
 * Real members in JVMs of their own, on loopback. Since each JVM is slow to start, the tests are the stages of one story,
 * and a search by each scheme runs from the first to the last.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Timeout(120)
class SeparateJvmsTest {
    /** The first workers would need minutes for so many, so the searches last until the quick newcomer has come. */
    private static final int BUDGET = 12_000;

    private static final long SLOW = 20 * MILLISECOND;

    /** The first byte of a TLS record that only says why the connection ends. */
    private static final byte ALERT = 21;

    private static final int ALERT_BYTES = 7;

    private final String name = "test-" + UUID.randomUUID();
    private final Counting game = new Counting(SLOW);
    private final ExecutorService callers = Executors.newCachedThreadPool();
    private final List<AutoCloseable> opened = new ArrayList<>();
    private Cluster cluster;
    private WorkerProcess victim;
    private WorkerProcess survivor;
    private String victimsName;
    private List<Running> searches;

    private record Running(CompletableFuture<Long> victimsWork, CompletableFuture<Decision<Integer>> decision) {}

    /** The one member that the others list starts last, and lists nobody. */
    @BeforeAll
    @Timeout(120)
    void membersStartedInReverseFindEachOther() throws Exception {
        int port = Members.freePort();
        cluster = keep(Members.quiet(name).members("127.0.0.1:" + port).start());
        victim = keep(new WorkerProcess(name, Members.KEY, 0, SLOW, "127.0.0.1:" + port));
        victim.firstLine();
        survivor = keep(new WorkerProcess(name, Members.KEY, port, SLOW));

        assertThat(survivor.firstLine()).isEqualTo("127.0.0.1:" + port);
        assertThat(cluster.awaitWorkers(2, Duration.ofSeconds(10))).isTrue();

        victimsName = victim.name(cluster);
        searches = List.of(
                start(Workers.root(cluster, game.definition()), 0, victimsName),
                start(Workers.leaves(cluster, game.definition()), 1, victimsName));
    }

    @AfterAll
    void endEverything() throws Exception {
        callers.shutdownNow();
        for (AutoCloseable each : opened) {
            each.close();
        }
    }

    @Test
    @Order(1)
    void aMemberWithAnotherKeyIsToldSo() throws IOException {
        try (WorkerProcess stranger = new WorkerProcess(name, Members.OTHER_KEY, 0, 0, survivor.firstLine())) {
            assertThat(stranger.firstLine())
                    .startsWith("the member at " + survivor.firstLine() + " has another key than " + Members.OTHER_KEY);
        }
        assertThat(cluster.workers()).hasSize(2);
    }

    @Test
    @Order(2)
    void aClientThatTrustsTheMemberButLacksTheKeyGetsNothing() throws Exception {
        for (Path presented : new Path[] {Members.OTHER_KEY, null}) {
            try (SSLSocket socket = (SSLSocket) Members.context(presented, Members.KEY)
                    .getSocketFactory()
                    .createSocket(Members.LOOPBACK, Members.port(survivor.firstLine()))) {
                // A connection that is let in and says nothing ends without an exception.
                assertThatIOException().isThrownBy(() -> socket.getInputStream().read());
            }
        }
    }

    @Test
    @Order(3)
    void bytesThatAreNotTlsGetAnAlertAtMost() throws IOException {
        byte[] noise = new byte[1_000];
        new Random(1).nextBytes(noise);
        // "bela" opens a plain JGroups connection.
        for (byte[] bytes : List.of("bela, in the clear".getBytes(UTF_8), "GET /\r\n\r\n".getBytes(UTF_8), noise)) {
            for (String member : List.of(survivor.firstLine(), cluster.address())) {
                byte[] answer = answerTo(bytes, member);

                assertThat(answer.length % ALERT_BYTES).isZero();
                for (int record = 0; record < answer.length; record += ALERT_BYTES) {
                    assertThat(answer[record]).isEqualTo(ALERT);
                }
            }
        }
    }

    @Test
    @Order(4)
    @EnabledOnOs(OS.LINUX)
    void aMemberListensOnOnePortWhateverItsEnvironmentSays() throws IOException {
        for (WorkerProcess worker : List.of(victim, survivor)) {
            assertThat(OpenPorts.of(worker.pid())).containsExactly("tcp " + worker.firstLine());
        }
    }

    @Test
    @Order(5)
    void aMemberContactsOnlyThoseListedAndThoseOfTheirCluster() throws IOException {
        assertThat(victim.contacts())
                .contains(survivor.firstLine())
                .isSubsetOf(survivor.firstLine(), cluster.address());
    }

    @Test
    @Order(6)
    void bothSchemesMeetTheBudgetWhileOneWorkerIsKilledAndAnotherJoins() throws Exception {
        String survivorsName = survivor.name(cluster);
        for (Running search : searches) {
            CompletableFuture.anyOf(search.victimsWork, search.decision).get();
        }
        // More than a member shakes hands with at once. They must not keep the newcomer out.
        for (int silent = 0; silent < 150; silent++) {
            keep(new Socket(Members.LOOPBACK, Members.port(survivor.firstLine())));
        }

        victim.kill();
        WorkerProcess newcomer = keep(new WorkerProcess(name, Members.KEY, 0, 0, survivor.firstLine()));

        String newcomersName = newcomer.name(cluster);
        for (int root = 0; root < searches.size(); root++) {
            Decision<Integer> decision = searches.get(root).decision.get();
            WorkerReport report = report(decision);

            assertCounts(decision, BUDGET);
            assertThat(decision.action()).isEqualTo(BEST);
            assertThat(report.lostWorkers()).containsExactly(victimsName);
            assertThat(report.simulationsByWorker()).containsOnlyKeys(victimsName, survivorsName, newcomersName);
            assertThat(report.simulationsByWorker().get(victimsName))
                    .isGreaterThanOrEqualTo(searches.get(root).victimsWork.get());
            assertThat(report.simulationsByWorker().get(survivorsName))
                    .isPositive()
                    .isEqualTo(survivor.rollouts(root));
            assertThat(report.simulationsByWorker().get(newcomersName))
                    .isPositive()
                    .isEqualTo(newcomer.rollouts(root));
        }
    }

    private <T extends AutoCloseable> T keep(T resource) {
        opened.add(resource);
        return resource;
    }

    /** Returns what a member sends before it hangs up. */
    private static byte[] answerTo(byte[] bytes, String member) throws IOException {
        try (Socket socket = new Socket(Members.LOOPBACK, Members.port(member))) {
            socket.getOutputStream().write(bytes);
            try {
                return socket.getInputStream().readAllBytes();
            } catch (SocketException reset) {
                return new byte[0];
            }
        }
    }

    private Running start(Workers<String, Integer> workers, int root, String victim) {
        CompletableFuture<Long> victimsWork = new CompletableFuture<>();
        return new Running(
                victimsWork,
                CompletableFuture.supplyAsync(
                        () -> game.setup()
                                .workers(workers)
                                .build()
                                .search(
                                        Counting.ROOTS[root],
                                        Budget.simulations(BUDGET),
                                        Duration.ofMillis(100),
                                        soFar -> {
                                            long counted = report(soFar)
                                                    .simulationsByWorker()
                                                    .getOrDefault(victim, 0L);
                                            if (counted > 0) {
                                                victimsWork.complete(counted);
                                            }
                                        }),
                        callers));
    }
}
