package dev.mcts.proofnumber;

import static dev.mcts.proofnumber.ExplicitGraph.LOST;
import static dev.mcts.proofnumber.ExplicitGraph.WON;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.Budget;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReplayTest {
    private static final Budget PLENTY = Budget.simulations(20_000);

    @Test
    void refutesASiblingWithoutTryingTheWinnersOtherMoves() {
        ExplicitGraph graph = twoLines(WON);
        assertThat(expanded(graph, false, Status.PROVEN)).contains("b-detour");
        assertThat(expanded(graph, true, Status.PROVEN)).contains("b-reply").doesNotContain("b-detour");
    }

    @Test
    void searchesASiblingOnWhichTheRefutationFails() {
        assertThat(expanded(twoLines(LOST), true, Status.DISPROVEN)).contains("b-detour");
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "PNS")
    void changesNoAnswerOnCyclicGraphs(Algorithm algorithm) {
        for (int seed = 0; seed < 1_000; seed++) {
            ExplicitGraph graph = ExplicitGraph.random(seed);
            boolean roomy = seed % 4 > 0;
            var solver = ProofSearch.builder()
                    .algorithm(algorithm)
                    .replaySiblings(true)
                    .tableBytes(roomy ? 1 << 15 : 512)
                    .build(new NumberedActions(graph, new HashSet<>()));
            graph.backwardInduction().forEach((node, truth) -> {
                var certificate = solver.certify(node, PLENTY);
                assertThat(certificate.isPresent() || !roomy).isTrue();
                certificate.ifPresent(proof -> {
                    assertThat(proof.claim()).isEqualTo(truth);
                    assertThat(proof.findFlaw()).isEmpty();
                });
            });
        }
    }

    /** After either of the refuter's moves, the prover's first move fails and his second leads on. */
    private static ExplicitGraph twoLines(String secondEnd) {
        ExplicitGraph graph = new ExplicitGraph().and("R", "a", "b");
        for (String line : List.of("a", "b")) {
            graph.or(line, line + "-detour", line + "-reply")
                    .and(line + "-detour", LOST)
                    .and(line + "-reply", line.equals("a") ? WON : secondEnd);
        }
        return graph;
    }

    private static Set<String> expanded(ExplicitGraph graph, boolean replays, Status expected) {
        var problem = new NumberedActions(graph, new HashSet<>());
        var solver = ProofSearch.builder().epsilon(100).replaySiblings(replays).build(problem);
        assertThat(solver.solve("R", PLENTY).status()).isEqualTo(expected);
        return problem.expanded;
    }

    /** Names moves by their place in the list, so that equal moves lead to different nodes. */
    private record NumberedActions(ExplicitGraph graph, Set<String> expanded) implements AndOrProblem<String, Integer> {
        @Override
        public boolean proverMoves(String node) {
            return graph.proverMoves(node);
        }

        @Override
        public Status status(String node) {
            return graph.status(node);
        }

        @Override
        public List<Integer> actions(String node) {
            expanded.add(node);
            return IntStream.range(0, graph.actions(node).size()).boxed().toList();
        }

        @Override
        public String next(String node, Integer move) {
            return graph.actions(node).get(move);
        }

        @Override
        public Status repetition() {
            return graph.repetition();
        }
    }
}
