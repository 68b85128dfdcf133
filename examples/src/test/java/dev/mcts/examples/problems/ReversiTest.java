package dev.mcts.examples.problems;

import static dev.mcts.core.Planners.UCT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Game;
import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import dev.mcts.examples.problems.ReversiBoard.Disc;
import dev.mcts.examples.problems.ReversiBoard.Square;
import dev.mcts.testkit.GameAssert;
import dev.mcts.testkit.GameContract;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;

class ReversiTest implements GameContract<ReversiBoard, Square> {
    private final Reversi reversi = new Reversi();

    @Override
    public Game<ReversiBoard, Square> game() {
        return reversi;
    }

    @Override
    public Arbitrary<ReversiBoard> initialStates() {
        return Arbitraries.create(ReversiBoard::new);
    }

    @Override
    public void configure(GameAssert<ReversiBoard> laws) {
        laws.withSteps(120).expectingZeroSum().expectingEndWithin(60).expectingThreadSafety();
    }

    /** The counts are the well-known ones for the opening position. */
    @Example
    void countsTheLinesOfPlay() {
        assertThat(IntStream.rangeClosed(1, 6).map(depth -> lines(new ReversiBoard(), depth)))
                .containsExactly(4, 12, 56, 244, 1_396, 8_200);
    }

    @Example
    void endsWhenOneSideIsWipedOut() {
        ReversiBoard board = after("e6 f4 e3 f6 g5 d6 e7 f5 c5");

        assertThat(board.isOver()).isTrue();
        assertThat(board.count(Disc.BLACK)).isEqualTo(13);
        assertThat(reversi.payoff(board, 0)).isEqualTo(1);
    }

    @Example
    void skipsASideThatCannotMove() {
        ReversiBoard board = after("d3 c3 b3 b2 f5 a3 a1 c1");

        assertThat(board.isOver()).isFalse();
        assertThat(board.turn()).isEqualTo(Disc.WHITE);
    }

    @Example
    void refusesAnIllegalMove() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> after("a1"))
                .withMessageContaining("BLACK cannot play a1");
    }

    @Example
    void searchingTheLiveBoardNeverChangesItAndNeverGivesAnIllegalMove() {
        playWholeGame(Mcts.builder().planner(UCT).seed(1).build(reversi));
        playWholeGame(Mcts.builder().planner(UCT).seed(2).threads(2).build(reversi));
        playWholeGame(Mcts.builder().planner(UCT).seed(3).rave(100).build(reversi));
    }

    private static void playWholeGame(Planner<ReversiBoard, Square> planner) {
        ReversiBoard board = new ReversiBoard();
        while (!board.isOver()) {
            ReversiBoard before = new ReversiBoard(board);
            Decision<Square> decision = planner.search(board, Budget.simulations(30));

            assertThat(board).usingRecursiveComparison().isEqualTo(before);
            assertThat(decision.actions())
                    .extracting(ActionStats::action)
                    .containsExactlyInAnyOrderElementsOf(board.legalMoves());
            board.place(decision.action());
        }
    }

    private int lines(ReversiBoard board, int depth) {
        return depth == 0
                ? 1
                : board.legalMoves().stream()
                        .mapToInt(move -> lines(reversi.next(board, move), depth - 1))
                        .sum();
    }

    private static ReversiBoard after(String moves) {
        ReversiBoard board = new ReversiBoard();
        for (String move : moves.split(" ", -1)) {
            board.place(new Square(move.charAt(0) - 'a', move.charAt(1) - '1'));
        }
        return board;
    }
}
