package dev.mcts.examples.problems;

import static dev.mcts.testkit.MctsAssertions.assertThatGame;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;

class ConnectFourTest {
    private final ConnectFour game = new ConnectFour();

    @Test
    void obeysTheContract() {
        assertThatGame(game).obeysContractFrom(ConnectFourBoard.EMPTY);
    }

    @Test
    void drawsTheBoardAndPaysTheWinner() {
        ConnectFourBoard board = game.after("1 2, 1212 1");

        assertThat(board.toString())
                .endsWith(" X . . . . . .\n X O . . . . .\n X O . . . . .\n X O . . . . .\n 1 2 3 4 5 6 7");
        assertThat(game.payoff(board, 0)).isEqualTo(1);
        assertThat(game.payoff(board, 1)).isEqualTo(-1);
    }

    @Test
    void agreesWithAScanOfTheDrawnBoard() {
        UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(1L);
        Map<Long, ConnectFourBoard> byKey = new HashMap<>();
        for (int round = 0; round < 300; round++) {
            ConnectFourBoard board = ConnectFourBoard.EMPTY;
            while (!game.isTerminal(board)) {
                board = game.next(board, game.randomAction(board, rng));
                List<String> rows = board.toString().replace(" ", "").lines().toList();

                assertThat(board.won()).isEqualTo(hasLine(rows));
                assertThat(game.actions(board))
                        .isEqualTo(IntStream.rangeClosed(1, 7)
                                .filter(column -> rows.get(0).charAt(column - 1) == '.')
                                .boxed()
                                .toList());
                assertThat(byKey.put(board.key(), board)).isIn(null, board);
            }
        }
    }

    @Test
    void namesTheIllegalMove() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.after("4444444"))
                .withMessage("move 7 is 4, but the open columns are [1, 2, 3, 5, 6, 7]");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.after("12121213"))
                .withMessageEndingWith("the game is over");
    }

    private static boolean hasLine(List<String> rows) {
        for (int[] way : new int[][] {{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
            for (int cell = 0; cell < 42; cell++) {
                StringBuilder line = new StringBuilder();
                for (int row = cell / 7, column = cell % 7;
                        row < 6 && column >= 0 && column < 7;
                        row += way[0], column += way[1]) {
                    line.append(rows.get(row).charAt(column));
                }
                if (line.indexOf("XXXX") >= 0 || line.indexOf("OOOO") >= 0) {
                    return true;
                }
            }
        }
        return false;
    }
}
