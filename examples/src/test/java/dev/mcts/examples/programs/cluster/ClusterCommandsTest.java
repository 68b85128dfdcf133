package dev.mcts.examples.programs.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.cluster.Cluster;
import dev.mcts.cluster.SearchWorker;
import dev.mcts.cluster.WorkerReport;
import dev.mcts.cluster.Workers;
import dev.mcts.cluster.spi.Transport;
import dev.mcts.examples.Run;
import dev.mcts.examples.problems.ConnectFourCodec;
import dev.mcts.examples.programs.cli.MemberOptions;
import dev.mcts.examples.programs.go.GoSettings;
import dev.mcts.go.Knowledge;
import dev.mcts.go.Playouts;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClusterCommandsTest {
    private final SearchWorker worker =
            SearchWorker.of(1, GoSettings.DEFAULT.definition(), ConnectFourCodec.DEFINITION);

    @Test
    void connectFourFindsTheWinOnAWorkerWithTheSameKeyOnly(@TempDir Path folder) throws IOException {
        Path key = folder.resolve("cluster.key");
        String name = "test-" + UUID.randomUUID();
        try (Cluster member =
                MemberOptions.quietMember(name).keyFile(key).serve(worker).start()) {
            Run run = Run.of(
                    "connect-four",
                    "--advise",
                    "--moves=121212",
                    "--simulations=500",
                    "--scheme=leaves",
                    "--cluster=" + name,
                    "--key-file=" + key,
                    "--join=" + member.address());

            assertThat(run.err()).contains("Searching on " + member.address());
            assertThat(run.out()).contains("Best action 1").contains("simulations on " + member.address());
            assertThat(Run.refusal("connect-four", "--threads=2", "--join=" + member.address()))
                    .contains("give the threads to the workers");
            assertThat(Run.refusal(
                            "worker",
                            "--port=0",
                            "--key-file=" + folder.resolve("other.key"),
                            "--join=" + member.address()))
                    .contains(member.address() + " has another key");
        }
    }

    @Test
    void goOfAnyStyleTravelsByEitherScheme() {
        Transport direct = new Transport() {
            @Override
            public List<String> workers() {
                return List.of("here");
            }

            @Override
            public CompletionStage<byte[]> send(String name, byte[] request) {
                return CompletableFuture.completedFuture(worker.handle(request));
            }
        };
        Position position = Position.empty(5).play(Vertex.parse("C3")).play(Vertex.parse("C2"));
        for (GoSettings style : List.of(GoSettings.DEFAULT, new GoSettings(Playouts.MOGO, Knowledge.NONE, false))) {
            for (Workers<Position, Vertex> workers :
                    List.of(Workers.root(direct, style.definition()), Workers.leaves(direct, style.definition()))) {
                Decision<Vertex> decision = style.builder()
                        .seed(1)
                        .setup()
                        .workers(workers)
                        .build()
                        .search(position, Budget.simulations(300));

                assertThat(decision.detail(WorkerReport.class)
                                .orElseThrow()
                                .simulationsByWorker()
                                .get("here"))
                        .isPositive();
                assertThat(position.isLegal(decision.action())).isTrue();
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    worker --port=70000         | port must be
                    worker --port=0 --threads=0 | --threads
                    cluster --workers=0         | --workers
                    connect-four --scheme=root  | need --join
                    connect-four --key-file=k   | need --join
                    """)
    void refusesBadOptionsBeforeStartingAMember(String line, String cause) {
        assertThat(Run.refusal(line.split(" "))).contains(cause);
    }
}
