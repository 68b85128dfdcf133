package dev.mcts.proofnumber;

import static dev.mcts.proofnumber.ExplicitGraph.LOST;
import static dev.mcts.proofnumber.ExplicitGraph.WON;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.mcts.api.Budget;
import java.time.Duration;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AndOrSolverTest {
    private static final Budget PLENTY = Budget.simulations(1_000_000);

    @ParameterizedTest
    @EnumSource
    void doesNotCacheHistoryInAnyMoveOrder(Algorithm algorithm) {
        for (int order = 0; order < 16; order++) {
            ExplicitGraph graph = new ExplicitGraph()
                    .and("R", pair("A", "C", order & 1))
                    .or("A", "B")
                    .or("B", pair("C", "D", order & 2))
                    .or("C", pair("A", "B", order & 4))
                    .or("D", pair("E", WON, order & 8))
                    .or("E", "A");
            assertThat(solver(algorithm, graph).solve("R", PLENTY).status()).isEqualTo(Status.PROVEN);
        }
    }

    @ParameterizedTest
    @EnumSource
    void reachesTheLeafBelowACycleThatFeedsItsOwnNumbers(Algorithm algorithm) {
        ExplicitGraph graph = new ExplicitGraph()
                .and("R", "B", "A")
                .or("A", "B", "C")
                .or("B", "A", "D")
                .and("C", "D", "B")
                .or("D", WON);
        var solver = ProofSearch.builder().algorithm(algorithm).epsilon(0).build(graph);
        assertThat(solver.solve("R", Budget.simulations(100)).status()).isEqualTo(Status.PROVEN);
    }

    @ParameterizedTest
    @EnumSource
    void provesSeventyDiamondsWithACertificateOfLinearSize(Algorithm algorithm) {
        var certificate = solver(algorithm, diamonds(new ExplicitGraph()))
                .certify("N0", PLENTY)
                .orElseThrow();
        assertThat(certificate.claim()).isEqualTo(Status.PROVEN);
        assertThat(certificate.strategy()).hasSize(140);
        assertThat(certificate.findFlaw()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void hugeSumsNeverPassForAResult(Algorithm algorithm) {
        ExplicitGraph graph = diamonds(new ExplicitGraph() {
            @Override
            public int proofEstimate(String node) {
                return Integer.MAX_VALUE;
            }

            @Override
            public int disproofEstimate(String node) {
                return Integer.MAX_VALUE;
            }
        });
        assertThat(solver(algorithm, graph).solve("N0", PLENTY).status()).isEqualTo(Status.PROVEN);
    }

    @ParameterizedTest
    @EnumSource
    void aLimitIsNotARefutation(Algorithm algorithm) {
        ExplicitGraph chain = chain(5_000);
        assertStopped(solver(algorithm, chain).solve("0", Budget.simulations(100)), Limit.SIMULATIONS);
        assertStopped(solver(algorithm, chain).solve("0", Budget.time(Duration.ZERO)), Limit.TIME);
        assertStopped(solver(algorithm, chain).solve("0", Budget.until(() -> true)), Limit.CONDITION);
        var shallow = ProofSearch.builder().algorithm(algorithm).maxDepth(100).build(chain);
        assertStopped(shallow.solve("0", PLENTY), Limit.DEPTH);
    }

    @Test
    void aFullTreeIsNotARefutation() {
        var solver = ProofSearch.builder()
                .algorithm(Algorithm.PNS)
                .tableBytes(1 << 14)
                .build(chain(5_000));
        assertStopped(solver.solve("0", PLENTY), Limit.MEMORY);
    }

    @Test
    void anInterruptEndsTheSearchAndStaysSet() {
        Thread.currentThread().interrupt();
        Verdict<String> verdict = solver(Algorithm.DF_PN, chain(10)).solve("0", PLENTY);
        assertThat(Thread.interrupted()).isTrue();
        assertStopped(verdict, Limit.INTERRUPTED);
    }

    @Test
    void aVeryLongLineNeedsNoJavaStack() {
        var solver = solver(Algorithm.DF_PN, chain(50_000));
        assertThat(solver.solve("0", PLENTY).stats().depth()).isEqualTo(49_999);
        assertThat(solver.mainLine("0", PLENTY)).hasSize(50_000).endsWith(WON);
        assertThat(solver.certify("0", PLENTY).orElseThrow().findFlaw()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = "ITERATIVE_DEEPENING", mode = EnumSource.Mode.EXCLUDE)
    void aLongLineWithWaysBackIsWalkedOnce(Algorithm algorithm) {
        ExplicitGraph graph = new ExplicitGraph().or("5000", "0");
        for (int node = 0; node < 5_000; node++) {
            graph.or(String.valueOf(node), String.valueOf(node / 2), String.valueOf(node + 1));
        }
        Verdict<String> verdict = solver(algorithm, graph).solve("0", PLENTY);
        assertThat(verdict.status()).isEqualTo(Status.DISPROVEN);
        assertThat(verdict.stats().expansions()).isBetween(5_001L, 6_000L);
    }

    @Test
    void spendsExactlyItsCallsAndAnswersFromMemoryLater() {
        var solver = solver(Algorithm.DF_PN, chain(200));
        assertThat(solver.solve("0", Budget.simulations(70)).stats().expansions())
                .isEqualTo(70);
        assertThat(solver.certify("0", Budget.simulations(70))).isEmpty();
        solver.solve("0", PLENTY);
        Verdict<String> remembered = solver.solve("0", Budget.simulations(0));
        assertThat(remembered.action()).contains("1");
        assertThat(remembered.proofNumber()).isZero();
        assertThat(remembered.disproofNumber()).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void listsTheStatusAfterEveryMove() {
        ExplicitGraph graph = chain(500).or("R", LOST, "A", "0").or("A", WON);
        assertThat(solver(Algorithm.DF_PN, graph).solveActions("R", Budget.simulations(50)))
                .containsExactly(entry(LOST, Status.DISPROVEN), entry("A", Status.PROVEN), entry("0", Status.OPEN));
    }

    @Test
    void theLoserResistsLongestInTheMainLine() {
        ExplicitGraph graph = chain(4).and("R", WON, "3", "0");
        assertThat(solver(Algorithm.DF_PN, graph).mainLine("R", PLENTY)).containsExactly("0", "1", "2", "3", WON);
    }

    @ParameterizedTest
    @EnumSource
    void statesWithOneHashCodeStayApart(Algorithm algorithm) {
        assertThat("Aa").hasSameHashCodeAs("BB");
        ExplicitGraph graph =
                new ExplicitGraph().and("R", "Aa", "BB").or("Aa", WON).or("BB", LOST);
        assertThat(solver(algorithm, graph).solve("R", PLENTY).action()).contains("BB");
    }

    @Test
    void hundredsOfStatesWithOneHashCodeAreAllRemembered() {
        var table = new TranspositionTable<Integer>(1 << 20, null);
        long[] keys = new Random(1).longs(3).toArray();
        for (int state = 1; state <= 600; state++) {
            table.put(keys[state % 3], state, Entry.open(state, 1));
        }
        for (int state = 1; state <= 600; state++) {
            assertThat(table.get(keys[state % 3], state)).isEqualTo(Entry.open(state, 1));
        }
        assertThat(table.get(keys[0], 603)).isEqualTo(Entry.ABSENT);
    }

    private static void assertStopped(Verdict<String> verdict, Limit limit) {
        assertThat(verdict.status()).isEqualTo(Status.OPEN);
        assertThat(verdict.action()).isEmpty();
        assertThat(verdict.stats().limit()).contains(limit);
    }

    private static AndOrSolver<String, String> solver(Algorithm algorithm, ExplicitGraph graph) {
        return ProofSearch.builder().algorithm(algorithm).build(graph);
    }

    private static String[] pair(String first, String second, int swapped) {
        return swapped == 0 ? new String[] {first, second} : new String[] {second, first};
    }

    private static ExplicitGraph diamonds(ExplicitGraph graph) {
        for (int level = 0; level < 70; level++) {
            String below = level == 69 ? WON : "N" + (level + 1);
            graph.and("N" + level, "L" + level, "M" + level)
                    .or("L" + level, below)
                    .or("M" + level, below);
        }
        return graph;
    }

    private static ExplicitGraph chain(int length) {
        ExplicitGraph graph = new ExplicitGraph();
        for (int node = 0; node < length; node++) {
            graph.or(String.valueOf(node), node == length - 1 ? WON : String.valueOf(node + 1));
        }
        return graph;
    }
}
