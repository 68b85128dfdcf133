package dev.mcts.cluster;

import static dev.mcts.cluster.ScriptedCluster.MILLISECOND;
import static dev.mcts.cluster.ScriptedCluster.TEXT;
import static dev.mcts.cluster.ScriptedCluster.assertCounts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Game;
import dev.mcts.api.ModelException;
import dev.mcts.cluster.ScriptedCluster.Scheme;
import dev.mcts.cluster.internal.wire.Header;
import dev.mcts.cluster.internal.wire.MessageReader;
import dev.mcts.cluster.spi.Codec;
import dev.mcts.cluster.spi.WorkerException;
import dev.mcts.core.UctSetup;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Mismatched definitions, damaged messages, and what a worker keeps. */
class SearchWorkerTest {
    private static final Budget FEW = Budget.simulations(20);

    private final ScriptedCluster cluster = new ScriptedCluster("a");

    @ParameterizedTest
    @EnumSource(names = {"ROOT", "LEAVES"})
    void anUnknownDefinitionIsRefusedByNamingTheKnownOnes(Scheme scheme) {
        ProblemDefinition<String, Integer> newer =
                ProblemDefinition.of("moves", 2, TEXT, Codec.integers(), parameters -> cluster.setup());

        assertThatThrownBy(() -> cluster.setup()
                        .workers(scheme.on(cluster.net, newer))
                        .build()
                        .search("", FEW))
                .isInstanceOf(WorkerException.class)
                .hasMessage("worker a: it has no definition of moves version 2, only of moves version 1");
        assertCounts(cluster.planner(scheme).search("", FEW), 20);
    }

    @ParameterizedTest
    @EnumSource(names = {"ROOT", "LEAVES"})
    void parametersReachTheWorkerAndOtherActionsAreRefused(Scheme scheme) {
        ProblemDefinition<Integer, Integer> bandits = ProblemDefinition.of(
                "bandit", 1, Codec.integers(), Codec.integers(), parameters -> bandit(parameters[0]));
        cluster.net.join("a", SearchWorker.of(1, bandits)::handle);
        IntFunction<Decision<Integer>> search = arms -> bandit(3)
                .workers(scheme.on(cluster.net, bandits.withParameters(new byte[] {(byte) arms})))
                .build()
                .search(0, FEW);

        assertCounts(search.apply(3), 20);
        assertThatThrownBy(() -> search.apply(4))
                .isInstanceOf(WorkerException.class)
                .hasMessageContaining("other players or actions");
    }

    @Test
    void aCodecThatLosesSomethingIsCaughtBeforeAnythingIsSent() {
        Codec<String> lossy = new Codec<>() {
            @Override
            public void write(String value, DataOutput out) throws IOException {
                out.writeUTF(value.substring(1));
            }

            @Override
            public String read(DataInput in) throws IOException {
                return in.readUTF();
            }
        };
        ProblemDefinition<String, Integer> definition =
                ProblemDefinition.of("moves", 1, lossy, Codec.integers(), parameters -> cluster.setup());

        assertThatThrownBy(() -> cluster.setup()
                        .workers(Workers.root(cluster.net, definition))
                        .build()
                        .search("12", FEW))
                .isInstanceOf(ModelException.class)
                .hasMessageStartingWith("Codec.write(12) is read back as 2.");
    }

    @ParameterizedTest
    @EnumSource(names = {"ROOT", "LEAVES"})
    void everyTruncatedOrPaddedRequestIsRefusedAndTheWorkerKeepsServing(Scheme scheme) {
        SearchWorker worker = SearchWorker.of(1, cluster.definition);
        List<String> refusals = new ArrayList<>();
        cluster.net.join("a", request -> {
            for (int length = 0; length <= request.length + 1; length++) {
                if (length != request.length) {
                    MessageReader reply = new MessageReader(worker.handle(Arrays.copyOf(request, length)));
                    refusals.add(
                            reply.tag(Header.ReplyStatus.values()) == Header.ReplyStatus.FAILED
                                    ? reply.text()
                                    : "accepted");
                }
            }
            return worker.handle(request);
        });

        assertCounts(cluster.planner(scheme).search("", FEW), 20);
        assertThat(refusals).hasSizeGreaterThan(100).allMatch(text -> text.startsWith("malformed message"));
    }

    @ParameterizedTest
    @EnumSource(names = {"ROOT", "LEAVES"})
    void aTruncatedReplyNamesItsWorker(Scheme scheme) {
        SearchWorker worker = SearchWorker.of(1, cluster.definition);
        cluster.net.join("a", request -> {
            byte[] reply = worker.handle(request);
            return cluster.rollouts == 0 ? reply : Arrays.copyOf(reply, reply.length - 1);
        });

        assertThatThrownBy(() -> cluster.planner(scheme).search("", FEW))
                .isInstanceOf(WorkerException.class)
                .hasMessageStartingWith("worker a: malformed message");
    }

    @Test
    void anotherVersionOfTheProtocolIsRefused() {
        MessageReader reply =
                new MessageReader(SearchWorker.of(1, cluster.definition).handle(new byte[] {1}));

        assertThat(reply.tag(Header.ReplyStatus.values())).isEqualTo(Header.ReplyStatus.FAILED);
        assertThat(reply.text()).contains("protocol version 1");
    }

    @Test
    void aSearchThatFellSilentIsDroppedAndItsPlannerGoesOnAlone() {
        AtomicBoolean hasSlept = new AtomicBoolean();
        Decision<Integer> decision = cluster.planner(Scheme.ROOT)
                .search("", Budget.simulations(1_000), Duration.ofMillis(150), each -> {
                    if (!hasSlept.getAndSet(true)) {
                        cluster.net.spend(11_000 * MILLISECOND);
                        cluster.planner(Scheme.ROOT).search("", FEW);
                    }
                });

        assertCounts(decision, 1_000);
        assertThat(ScriptedCluster.report(decision).lostWorkers()).containsExactly("a");
    }

    @ParameterizedTest
    @EnumSource(names = {"ROOT", "LEAVES"})
    void aThousandPlannersLeaveOnlyTheLastTwoOnAWorker(Scheme scheme) {
        List<WeakReference<Object>> games = new ArrayList<>();
        ProblemDefinition<String, Integer> tracked =
                ProblemDefinition.of("moves", 1, TEXT, Codec.integers(), parameters -> {
                    Game<String, Integer> game = new ScriptedCluster.Moves();
                    games.add(new WeakReference<>(game));
                    return Problems.uct()
                            .ticker(cluster.net::nanoTime)
                            .horizon(3)
                            .problem(game);
                });
        cluster.net.join("a", SearchWorker.of(1, tracked)::handle);

        cluster.settings = builder -> builder.horizon(3);
        for (int search = 0; search < 1_000; search++) {
            cluster.planner(scheme).search("", Budget.simulations(4));
        }
        System.gc();

        assertThat(games).hasSize(1_000).filteredOn(game -> game.get() != null).hasSize(2);
    }

    private UctSetup<Integer, Integer> bandit(int arms) {
        return Problems.uct().ticker(cluster.net::nanoTime).problem(new Problems.Bandit(ActionSpace.range(1, arms), 0));
    }
}
