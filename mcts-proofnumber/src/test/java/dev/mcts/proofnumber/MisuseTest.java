package dev.mcts.proofnumber;

import static dev.mcts.proofnumber.ConnectFour.EMPTY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mcts.api.Budget;
import dev.mcts.api.ModelException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class MisuseTest {
    private static final Budget PLENTY = Budget.simulations(1_000_000);

    @Test
    void refusesBadSettings() {
        var builder = ProofSearch.builder();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder.tableMegabytes(0))
                .withMessageContaining("tableMegabytes");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder.tableMegabytes(1 << 20))
                .withMessageContaining("1048576");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder.epsilon(Double.NaN))
                .withMessageContaining("epsilon");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder.maxDepth(0))
                .withMessageContaining("maxDepth");
    }

    @Test
    void refusesThreePlayers() {
        ConnectFour game = new ConnectFour(4, 4) {
            @Override
            public int players() {
                return 3;
            }
        };
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ProofSearch.builder().build(game))
                .withMessageContaining("players");
    }

    @Test
    void refusesATerminalState() {
        ConnectFour game = new ConnectFour(4, 4);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ProofSearch.builder().build(game).solve(game.after("1212121"), PLENTY))
                .withMessageContaining("terminal");
    }

    @Test
    void namesTheMethodThatBrokeItsContract() {
        assertBreach("actions(", new ConnectFour(4, 4) {
            @Override
            public List<Integer> actions(Board board) {
                return List.of();
            }
        });
        assertBreach("payoff(", new ConnectFour(4, 4) {
            @Override
            public double payoff(Board board, int player) {
                return Double.NaN;
            }
        });
        assertBreach("player(", new ConnectFour(4, 4) {
            @Override
            public int player(Board board) {
                return super.player(board) + 1;
            }
        });
        assertBreach("gave null", new ConnectFour(4, 4) {
            @Override
            public Board next(Board board, Integer column) {
                return null;
            }
        });
    }

    @Test
    void noticesThatOneMoveGivesTwoStates() {
        AtomicLong serial = new AtomicLong();
        assertBreach("two different states", new ConnectFour(4, 4) {
            @Override
            public Board next(Board board, Integer column) {
                return new Board(serial.incrementAndGet(), 0);
            }
        });
    }

    @Test
    void refusesASecondCaller() {
        var solver = ProofSearch.builder().build(new ConnectFour(4, 4));
        Budget reentering = Budget.until(() -> solver.solve(EMPTY, PLENTY).mayWin());
        assertThatIllegalStateException().isThrownBy(() -> solver.solve(EMPTY, reentering));
    }

    @Test
    void stillWorksAfterTheGameHasThrown() {
        AtomicInteger moves = new AtomicInteger();
        var solver = ProofSearch.builder().build(new ConnectFour(4, 4) {
            @Override
            public Board next(Board board, Integer column) {
                if (moves.incrementAndGet() == 5_000) {
                    throw new ArithmeticException("once");
                }
                return super.next(board, column);
            }
        });
        assertThatThrownBy(() -> solver.solve(EMPTY, PLENTY)).hasMessage("once");
        assertThat(solver.solve(EMPTY, PLENTY).outcome()).isEqualTo(Outcome.DRAW);
    }

    private static void assertBreach(String message, ConnectFour game) {
        assertThatThrownBy(() -> ProofSearch.builder().build(game).solve(EMPTY, PLENTY))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(message);
    }
}
