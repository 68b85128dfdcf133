package dev.mcts.go;

import static dev.mcts.go.Positions.play;
import static dev.mcts.go.Positions.vertices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import dev.mcts.api.ActionStats;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import dev.mcts.core.Planners;
import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import java.lang.management.ManagementFactory;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GoTest {
    /** Black wins by killing the white group at B1, and loses if White lives there. */
    private static final Position NAKADE = Position.parse("""
                    . X . X O . O
                    X X X X O O .
                    . X . X O . O
                    X X X X O O O
                    X X X X X O .
                    O O O O X O O
                    . . . O X O .
                    """).withKomi(0.5);

    @ParameterizedTest
    @EnumSource
    void findsTheVitalPointWithEachPolicy(Playouts playouts) {
        Decision<Vertex> decision =
                Go.builder().playouts(playouts).seed(1).build().search(NAKADE, Budget.simulations(1000));
        assertThat(decision.action()).hasToString("B1");
        assertThat(decision.value()).isGreaterThan(0.7);
    }

    @Test
    void plainUctNeedsOnlyTheGame() {
        Planner<Position, Vertex> planner =
                Mcts.builder().planner(Planners.UCT).seed(1).build(new GoGame());
        assertThat(planner.search(NAKADE, Budget.simulations(1000)).action()).hasToString("B1");
    }

    @Test
    void threadsShareTheBudget() {
        Decision<Vertex> decision = Go.builder()
                .threads(2)
                .search(uct -> uct.stopEarly(false))
                .build()
                .search(NAKADE, Budget.simulations(500));
        assertThat(decision.simulations()).isEqualTo(500);
    }

    @Test
    void aPartCanBeReplaced() {
        Planner<Position, Vertex> planner = Go.builder()
                .setup()
                .priors(() -> (position, moves, sink) -> {
                    for (int i = 0; i < moves.size(); i++) {
                        sink.seed(i, 10, moves.get(i) == Vertex.at(0, 0) ? 1 : 0);
                    }
                })
                .build();
        assertThat(planner.search(Position.empty(9), Budget.simulations(0)).action())
                .hasToString("A1");
    }

    @Test
    void theWeightsOfPriorsSteerASearchInWhichAllMovesAreEven() {
        Planner<Position, Vertex> planner = Go.builder()
                .seed(1)
                .search(uct -> uct.stopEarly(false))
                .setup()
                .rolloutFactory(() -> (leaf, steps, rng, returns) -> {
                    returns.set(0, 0.5);
                    returns.set(1, 0.5);
                })
                .priors(() -> (position, moves, sink) -> {
                    for (int i = 0; i < moves.size(); i++) {
                        sink.seed(i, 1, 0.5);
                        sink.weight(i, moves.get(i) == Vertex.at(0, 0) ? moves.size() : 1);
                    }
                })
                .build();
        // Equal bonuses need visits in proportion to the priors, which give A1 half.
        ActionStats<Vertex> first = planner.search(Position.empty(9), Budget.simulations(1000))
                .actions()
                .get(0);
        assertThat(first.action()).hasToString("A1");
        assertThat(first.visits()).isBetween(400L, 600L);
    }

    @Test
    void refusesABadSettingAtItsCall() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Go.builder().threads(0))
                .withMessageContaining("threads");
    }

    @Test
    void aSeedRepeatsTheSearchAndTheTreeIsReused() {
        Go go = Go.builder().seed(3).search(uct -> uct.stopEarly(false));
        Planner<Position, Vertex> planner = go.build();
        Position start = Position.empty(5).withKomi(24);
        Decision<Vertex> first = planner.search(start, Budget.simulations(1000));
        assertThat(go.build().search(start, Budget.simulations(1000)).actions()).isEqualTo(first.actions());
        Position later =
                start.play(first.action()).play(first.principalVariation().get(1));
        assertThat(planner.search(later, Budget.simulations(0)).actions().stream()
                        .mapToLong(ActionStats::visits)
                        .sum())
                .isPositive();
    }

    @Test
    void actionsLeaveOutOwnEyesAndRepetitions() {
        assertThat(new GoGame().actions(NAKADE)).isEqualTo(vertices("A1 B1 C1 pass"));
        Position twoForOne = play(
                Position.empty(5)
                        .withStones(vertices("A2 B2"), vertices("B1 C2 D1"))
                        .withToMove(Color.WHITE),
                "A1 C1");
        assertThat(new GoGame().actions(twoForOne))
                .doesNotContain(Vertex.parse("B1"))
                .contains(Vertex.parse("A1"));
    }

    @ParameterizedTest
    @EnumSource
    void aWarmRolloutAllocatesNothing(Playouts playouts) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Rollout<Position> rollout = playouts.newRollout();
        UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(1L);
        Position leaf = Position.empty(9).next(Vertex.at(4, 4));
        Returns returns = new Returns(2);
        long before = 0;
        for (int i = -300; i < 1000; i++) {
            before = i == 0 ? threads.getCurrentThreadAllocatedBytes() : before;
            returns.clear();
            rollout.run(leaf, 10_000, rng, returns);
        }
        // The smallest object in each rollout would make 16,000 bytes.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(8000);
    }
}
