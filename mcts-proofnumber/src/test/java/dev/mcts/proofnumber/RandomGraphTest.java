package dev.mcts.proofnumber;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.Budget;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every algorithm against backward induction, on graphs full of cycles and under both values of endless play. */
class RandomGraphTest {
    private static final Budget PLENTY = Budget.simulations(20_000);

    @ParameterizedTest
    @EnumSource
    void agreesWithBackwardInduction(Algorithm algorithm) {
        for (int seed = 0; seed < 1_500; seed++) {
            ExplicitGraph graph = ExplicitGraph.random(seed);
            var builder = ProofSearch.builder().algorithm(algorithm).tableBytes(1 << 15);
            assertThat(solveEveryNode(graph, builder.build(graph)))
                    .as("seed %d", seed)
                    .isEqualTo(graph.nodes().size());
        }
    }

    @ParameterizedTest
    @EnumSource
    void isNeverWrongWithATinyTable(Algorithm algorithm) {
        int nodes = 0;
        int solved = 0;
        for (int seed = 10_000; seed < 11_500; seed++) {
            ExplicitGraph graph = ExplicitGraph.random(seed);
            // Eight entries each; best-first search also needs room for a tree.
            var builder =
                    ProofSearch.builder().algorithm(algorithm).tableBytes(algorithm == Algorithm.PNS ? 2048 : 512);
            nodes += graph.nodes().size();
            solved += solveEveryNode(graph, builder.build(graph));
        }
        assertThat(solved).isGreaterThan(nodes / 2);
    }

    @Property(tries = 1_000, seed = "6")
    void settingsOfDfPnChangeNoAnswer(@ForAll long seed, @ForAll boolean weakSums, @ForAll boolean original) {
        ExplicitGraph graph = ExplicitGraph.random(seed);
        var solver = ProofSearch.builder()
                .tableBytes(1 << 14)
                .weakSums(weakSums)
                .epsilon(original ? 0 : 3)
                .build(graph, String::hashCode);
        assertThat(solveEveryNode(graph, solver)).isEqualTo(graph.nodes().size());
    }

    /** Checks all that one solver says about each node in turn, and returns for how many it gave a certificate. */
    private static int solveEveryNode(ExplicitGraph graph, AndOrSolver<String, String> solver) {
        Map<String, Status> truth = graph.backwardInduction();
        int certified = 0;
        for (String node : graph.nodes()) {
            Verdict<String> verdict = solver.solve(node, PLENTY);
            assertThat(verdict.status()).isIn(truth.get(node), Status.OPEN);
            boolean moverWins = verdict.status() == (graph.proverMoves(node) ? Status.PROVEN : Status.DISPROVEN);
            assertThat(verdict.action().map(truth::get).orElse(Status.OPEN))
                    .isEqualTo(moverWins ? verdict.status() : Status.OPEN);
            var certificate = solver.certify(node, PLENTY);
            if (certificate.isPresent()) {
                assertThat(certificate.get().claim()).isEqualTo(truth.get(node));
                assertThat(certificate.get().findFlaw()).isEmpty();
                certified++;
            }
        }
        return certified;
    }
}
