package dev.mcts.go;

import static dev.mcts.go.Positions.play;
import static dev.mcts.go.Positions.vertices;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.Budget;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GoPlayerTest {
    private static final Budget BUDGET = Budget.simulations(300);

    /** Black leads by 7 points once B7 is gone, and by 0 as the board stands. */
    private static final Position DEAD_STONE = Position.parse("""
            . O . X O . O
            . . . X O O O
            X X X X O . O
            . X . X O O O
            X X X X O . O
            . X . X O O O
            X X X X O . O
            """).withToMove(Color.WHITE);

    private final GoPlayer player = Go.builder().seed(1).buildPlayer();

    @Test
    void onlyAFriendlyPlayerLeavesADeadStoneThatDecidesTheGame() {
        Position passed = play(DEAD_STONE.withKomi(6.5), "pass");
        assertThat(player.move(passed, BUDGET).orElseThrow()).isIn(vertices("A7 C7 A6 B6 C6"));
        assertThat(player.friendly(true).move(passed, BUDGET)).contains(Vertex.PASS);
    }

    @Test
    void cleaningUpCapturesEvenWhenPassingWins() {
        Position passed = play(DEAD_STONE.withKomi(-5), "pass");
        assertThat(player.move(passed, BUDGET)).contains(Vertex.PASS);
        assertThat(player.cleanUp(passed, BUDGET).isPass()).isFalse();
    }

    @Test
    void resignsALostGameButNotInTheOpeningOrOnFewPlayouts() {
        GoPlayer thorough =
                Go.builder().seed(1).search(uct -> uct.stopEarly(false)).buildPlayer();
        Position opening = Position.empty(5).withKomi(100);
        Position later = play(opening, "C3 C2 B2 D2 D3 B1 B3 C1");
        assertThat(thorough.move(opening, Budget.simulations(1000))).isPresent();
        assertThat(thorough.move(later, BUDGET)).isPresent();
        assertThat(thorough.move(later, Budget.simulations(1000))).isEmpty();
        assertThat(thorough.resigns(false).move(later, Budget.simulations(1000)))
                .isPresent();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 7})
    void playsAWholeGameLegallyToTwoPasses(int size) {
        Position position = Position.empty(size);
        player.resigns(false);
        for (int moves = 0; moves < 300 && !position.isOver(); moves++) {
            Optional<Vertex> move = player.move(position, Budget.simulations(50));
            position = position.play(move.orElseThrow());
        }
        assertThat(position.isOver()).isTrue();
    }

    @Test
    void ownershipTellsDeadStonesFromLiveOnes() {
        Ownership ownership = Ownership.of(DEAD_STONE.withKomi(7));
        assertThat(ownership.deadChains()).containsExactly(vertices("B7"));
        assertThat(ownership.liveChains()).hasSize(2);
        assertThat(ownership.owner(Vertex.parse("F7"))).isEqualTo(-1);
        assertThat(ownership.isSettled()).isTrue();
        assertThat(ownership.withoutDeadStones().result()).isEqualTo("0");
        assertThat(Ownership.of(Position.empty(5)).isSettled()).isFalse();
    }
}
