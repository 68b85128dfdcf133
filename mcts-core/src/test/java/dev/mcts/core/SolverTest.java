package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.DrawnGame.after;
import static dev.mcts.core.fixtures.DrawnGame.end;
import static dev.mcts.core.fixtures.DrawnGame.turn;
import static dev.mcts.core.fixtures.Searches.choices;
import static dev.mcts.core.fixtures.Searches.uct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.api.StopReason;
import dev.mcts.core.fixtures.DrawnGame;
import dev.mcts.core.fixtures.DrawnGame.Node;
import dev.mcts.core.fixtures.TicTacToe;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
    private static final Budget AMPLE = simulations(1_000_000);
    private static final Node WIN = end("win", 1, -1);
    private static final Node LOSS = end("loss", -1, 1);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void provesThatTicTacToeIsADraw(boolean transpositions) {
        Decision<Integer> decision = uct(1).transpositions(transpositions)
                .build(new TicTacToe.Bounded())
                .search(TicTacToe.EMPTY, simulations(200_000));

        assertThat(decision.stopReason()).isEqualTo(StopReason.SOLVED);
        assertThat(decision.actions()).hasSize(9).allMatch(stats -> stats.isProven() && stats.value() == 0);
        assertThat(decision.principalVariation()).hasSize(9);
    }

    @Test
    void oneWinProvesAStateOnlyIfTheGameDeclaresItsBest() {
        Node root = turn("", 0, WIN, after("long", 30, end("more", 1, -1)));

        assertThat(uct(1).build(DrawnGame.BOUNDED).search(root, AMPLE).simulations())
                .isLessThanOrEqualTo(2);
        assertThat(uct(1).build(DrawnGame.UNBOUNDED).search(root, AMPLE).simulations())
                .isGreaterThan(30);
    }

    @Test
    void aWonGameMakesProgressAndALostOneDragsOn() {
        Node won = turn("", 0, after("slow", 5, WIN), after("quick", 2, WIN), after("middling", 3, WIN));
        Node lost = turn("", 0, after("slow", 5, LOSS), after("quick", 2, LOSS), after("middling", 3, LOSS));

        assertThat(choices(seed -> uct(seed).build(DrawnGame.UNBOUNDED).search(won, AMPLE)))
                .containsExactly("quick");
        assertThat(choices(seed -> uct(seed).build(DrawnGame.UNBOUNDED).search(lost, AMPLE)))
                .containsExactly("slow");
        assertThat(choices(seed -> uct(seed).build(DrawnGame.BOUNDED).search(lost, AMPLE)))
                .containsExactly("slow");
    }

    @Test
    void aProvenLossGetsNoMoreVisitsWhileAnotherActionIsOpen() {
        Node root = turn("", 0, LOSS, after("long", 60, LOSS));

        Decision<String> decision = uct(1).build(DrawnGame.BOUNDED).search(root, simulations(40));

        assertThat(decision.actions())
                .containsExactly(ActionStats.of("long", 39, -1), ActionStats.proven("loss", 1, -1));
    }

    @Test
    void anActionThatLooksWorseThanAProofIsStillProven() {
        Node root = turn("", 0, end("draw", 0, 0), after("long", 100, LOSS));

        Decision<String> decision = uct(1).build(DrawnGame.BOUNDED).search(root, simulations(2_000));

        assertThat(decision.stopReason()).isEqualTo(StopReason.SOLVED);
        assertThat(decision.action()).isEqualTo("draw");
    }

    @Test
    void provingABlunderDoesNotMakeItLookLikely() {
        // The horizon keeps the blunder open for good, so it gets half of the opponent's visits.
        Node root = turn("", 0, turn("ask", 1, end("draw", 0, 0), after("blunder", 5, WIN)));

        Decision<String> decision = uct(1).horizon(3)
                .treeView(10)
                .problem(DrawnGame.BOUNDED)
                .evaluator((node, player) -> player == 0 ? 1 : -1)
                .build()
                .search(root, simulations(5_000));

        TreeView.Node ask =
                decision.detail(TreeView.class).orElseThrow().root().children().get(0);
        assertThat(ask.children()).allMatch(reply -> reply.visits() > 2_000);
        assertThat(decision.value()).isCloseTo(0, within(0.02));
    }

    @Test
    void anUntriedActionBeatsOnlyAProvenDefeat() {
        Node root = turn("", 0, LOSS, end("draw", 0, 0));

        assertThat(choices(seed -> uct(seed).build(DrawnGame.UNBOUNDED).search(root, simulations(1))))
                .containsExactly("draw");
    }

    @Test
    void aCutOffProvesNothing() {
        Node root = turn("", 0, after("long", 5, WIN));

        Decision<String> decision = uct(1).horizon(4).build(DrawnGame.BOUNDED).search(root, simulations(100));

        assertThat(decision.simulations()).isEqualTo(100);
        assertThat(decision.actions().get(0).isProven()).isFalse();
    }

    @Test
    void whereAMoverIsIndifferentTheirFirstActionStands() {
        Node root = turn("", 0, end("sure", 5, 0, 0), turn("ask", 1, end("kind", 9, 1, 0), end("cruel", 0, 1, 9)));

        assertThat(choices(seed -> uct(seed).build(new DrawnGame(3, 0, 10)).search(root, AMPLE)))
                .containsExactly("ask");
    }

    @Test
    void aProvenRootNeedsNoFurtherSearch() {
        Planner<String, Integer> planner = uct(1).build(new TicTacToe.Bounded());
        planner.search("XO.XX.O.O", AMPLE);

        Decision<Integer> again = planner.search("XO.XX.O.O", AMPLE);

        assertThat(again.simulations()).isZero();
        assertThat(again.stopReason()).isEqualTo(StopReason.SOLVED);
        assertThat(again.action()).isEqualTo(5);
    }
}
