package dev.mcts.proofnumber;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.Budget;
import dev.mcts.api.Game;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FixpointTest {
    private static final Budget PLENTY = Budget.simulations(50_000);

    @Test
    void agreesWithBackwardInductionInAllThatItStores() {
        for (int seed = 0; seed < 300; seed++) {
            ExplicitGraph problem = ExplicitGraph.random(seed);
            Map<String, Status> truth = problem.backwardInduction();
            TranspositionTable<String> table = new TranspositionTable<>(256 * 64, null);
            Graph<String, String> graph = new Graph<>(problem, Object::hashCode, table, 0);
            for (String root : List.of("n0", "n1")) {
                long entry = new Fixpoint<>(graph, root, 100 * 256).advance(10_000, new BudgetTracker(PLENTY, table));
                assertThat(Entry.status(entry)).as("seed %d", seed).isEqualTo(truth.get(root));
            }
            for (String node : problem.nodes()) {
                long entry = graph.recall(node);
                assertThat(Entry.status(entry)).isIn(truth.get(node), Status.OPEN);
                if (Entry.status(entry) == graph.goal(node)) {
                    assertThat(truth.get(problem.actions(node).get(Entry.action(entry))))
                            .isEqualTo(truth.get(node));
                }
            }
        }
    }

    @Test
    void givesUpWhenItsMemoryIsFull() {
        TranspositionTable<Chase.State> table = new TranspositionTable<>(256 * 64, null);
        var graph = new Graph<>(AndOrProblem.winFor(new Chase(), 0), Object::hashCode, table, 0);
        BudgetTracker tracker = new BudgetTracker(PLENTY, table);
        assertThat(new Fixpoint<>(graph, Chase.START, 10 * 256).advance(10_000, tracker))
                .isEqualTo(Entry.ABSENT);
        assertThat(tracker.calls()).isLessThan(10);
    }

    @ParameterizedTest
    @EnumSource
    void aDrawWithCountlessCyclesIsProvedQuickly(Algorithm algorithm) {
        var solver = ProofSearch.builder().algorithm(algorithm).build(new Chase());
        assertThat(solver.solve(Chase.START, PLENTY).outcome()).isEqualTo(Outcome.DRAW);
        assertThat(solver.certify(Chase.START, PLENTY))
                .hasSize(2)
                .allSatisfy(proof -> assertThat(proof.findFlaw()).isEmpty());
    }

    /** A cat and a mouse step in turn on a 5x5 grid. From opposite corners, the cat can never land on the mouse. */
    private static final class Chase implements Game<Chase.State, Integer> {
        static final State START = new State(0, 24, 0);

        record State(int cat, int mouse, int player) {}

        @Override
        public int player(State state) {
            return state.player;
        }

        @Override
        public List<Integer> actions(State state) {
            int from = state.player == 0 ? state.cat : state.mouse;
            return Stream.of(from + 5, from + 1, from - 5, from - 1)
                    .filter(to -> to >= 0 && to < 25 && Math.abs(to % 5 - from % 5) <= 1)
                    .toList();
        }

        @Override
        public State next(State state, Integer to) {
            return state.player == 0 ? new State(to, state.mouse, 1) : new State(state.cat, to, 0);
        }

        @Override
        public boolean isTerminal(State state) {
            return state.cat == state.mouse;
        }

        @Override
        public double payoff(State state, int player) {
            return 1 - player;
        }
    }
}
