package dev.mcts.cluster;

import static dev.mcts.cluster.ScriptedCluster.MILLISECOND;
import static dev.mcts.cluster.ScriptedCluster.TEXT;
import static dev.mcts.cluster.ScriptedCluster.assertCounts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.cluster.spi.Codec;
import dev.mcts.cluster.spi.Transport;
import dev.mcts.core.Selections;
import dev.mcts.core.UctSetup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What keeps the planner of a leaf search from being the limit. */
class LeafDispatchTest {
    @Test
    void requestsGrowWhereSendingThemWouldLeaveWorkersIdle() {
        ScriptedCluster cluster = new ScriptedCluster(
                IntStream.range(0, 16).mapToObj(n -> "w" + n).toArray(String[]::new));
        Transport costly = new Transport() {
            @Override
            public List<String> workers() {
                return cluster.net.workers();
            }

            @Override
            public CompletionStage<byte[]> send(String worker, byte[] request) {
                cluster.net.spend(MILLISECOND / 4);
                return cluster.net.send(worker, request);
            }

            @Override
            public void idle(long nanos) {
                cluster.net.idle(nanos);
            }
        };
        Decision<Integer> decision = cluster.setup()
                .workers(Workers.leaves(costly, cluster.definition))
                .build()
                .search("", Budget.time(Duration.ofMillis(200)));

        // The planner can send 800 requests, and the workers could play 3,200 rollouts.
        assertThat(decision.simulations()).isGreaterThan(2_200);
        assertCounts(decision, decision.simulations());
    }

    @ParameterizedTest
    @CsvSource({"1, false", "4, false", "1, true"})
    void workersComputeThePriorsThatGuideTheTree(int expansionThreshold, boolean isPuct) {
        List<String> onPlanner = new ArrayList<>();
        List<String> onWorkers = new ArrayList<>();
        ScriptedCluster cluster = new ScriptedCluster();
        cluster.settings = builder ->
                (isPuct ? builder.selection(Selections.puct()) : builder).expansionThreshold(expansionThreshold);
        ProblemDefinition<String, Integer> definition = ProblemDefinition.of(
                "guided", 1, TEXT, Codec.integers(), parameters -> guided(cluster.setup(), onWorkers));
        for (String worker : List.of("a", "b")) {
            cluster.net.join(worker, SearchWorker.of(1, definition)::handle);
        }

        Decision<Integer> decision = guided(cluster.setup(), onPlanner)
                .workers(Workers.leaves(cluster.net, definition))
                .build()
                .search("", Budget.simulations(600));

        assertCounts(decision, 600);
        assertThat(onWorkers).hasSizeGreaterThan(50).doesNotHaveDuplicates();
        assertThat(onPlanner).hasSizeLessThan(onWorkers.size() / 10);
        assertThat(decision.principalVariation().subList(1, 5)).containsExactly(1, 2, 3, 0);
    }

    /** Below the root, where rollouts tell no move from another, the priors favour one that depends on the depth. */
    private static UctSetup<String, Integer> guided(UctSetup<String, Integer> setup, List<String> described) {
        return setup.priors(() -> (moves, actions, sink) -> {
            described.add(moves);
            for (int action = 0; action < actions.size() && !moves.isEmpty(); action++) {
                boolean isFavoured = action == moves.length() % 4;
                sink.weight(action, isFavoured ? 1e6 : 1e3);
                sink.seed(action, 50, isFavoured ? 1 : 0);
            }
        });
    }
}
