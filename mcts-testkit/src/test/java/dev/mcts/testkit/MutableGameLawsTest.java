package dev.mcts.testkit;

import static dev.mcts.testkit.Breaches.assertBreaks;
import static dev.mcts.testkit.MctsAssertions.assertThatGame;

import dev.mcts.api.MutableGame;
import dev.mcts.testkit.internal.Law;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

class MutableGameLawsTest {
    private static final class Board {
        int[] cells = new int[5];
        int moves;
    }

    private static final class Move {
        final int cell;

        Move(int cell) {
            this.cell = cell;
        }
    }

    /** Players claim cells, and the one with the first cell wins. Neither boards nor moves have {@code equals}. */
    private static class Claims implements MutableGame<Board, Move> {
        @Override
        public Board copy(Board board) {
            Board copy = new Board();
            copy.cells = board.cells.clone();
            copy.moves = board.moves;
            return copy;
        }

        @Override
        public void play(Board board, Move move) {
            board.cells[move.cell] = 1 + player(board);
            board.moves++;
        }

        @Override
        public int player(Board board) {
            return board.moves % 2;
        }

        @Override
        public List<Move> actions(Board board) {
            return IntStream.range(0, 5)
                    .filter(cell -> board.cells[cell] == 0)
                    .mapToObj(Move::new)
                    .toList();
        }

        @Override
        public boolean isTerminal(Board board) {
            return board.moves == 5;
        }

        @Override
        public double payoff(Board board, int player) {
            return board.cells[0] == 1 + player ? 1 : -1;
        }
    }

    @Test
    void needsNoEquals() {
        assertThatGame(new Claims()).expectingZeroSum().expectingThreadSafety().obeysContractFrom(new Board());
    }

    @Test
    void aShallowCopy() {
        Claims claims = new Claims() {
            @Override
            public Board copy(Board board) {
                Board copy = super.copy(board);
                copy.cells = board.cells;
                return copy;
            }
        };
        assertBreaks(
                Law.STATE_UNCHANGED,
                () -> assertThatGame(claims).obeysContractFrom(new Board()),
                "next changed the field cells");
    }

    @Test
    void aCopyThatForgetsAField() {
        Claims claims = new Claims() {
            @Override
            public Board copy(Board board) {
                Board copy = super.copy(board);
                copy.moves = 0;
                return copy;
            }
        };
        assertBreaks(
                Law.FAITHFUL_COPY,
                () -> assertThatGame(claims).obeysContractFrom(new Board()),
                "player gave 1 and then 0");
    }

    @Test
    void aCopyThatForgetsAFieldWhichOnlyTheEndShows() {
        Claims claims = new Claims() {
            @Override
            public Board copy(Board board) {
                Board copy = super.copy(board);
                copy.cells[0] = isTerminal(board) ? copy.cells[0] : Math.min(1, copy.cells[0]);
                return copy;
            }
        };
        assertBreaks(Law.FAITHFUL_COPY, () -> assertThatGame(claims).obeysContractFrom(new Board()), "payoff gave");
    }

    @Test
    void aPlayoutOnTheCallersBoard() {
        Claims claims = new Claims() {
            @Override
            public Board playout(Board board, UniformRandomProvider rng) {
                while (!isTerminal(board)) {
                    play(board, randomAction(board, rng));
                }
                return board;
            }
        };
        assertBreaks(
                Law.STATE_UNCHANGED,
                () -> assertThatGame(claims).obeysContractFrom(new Board()),
                "playout changed the field");
    }

    @Test
    void movesWithoutEqualsAreStillComparedByContents() {
        Claims claims = new Claims() {
            @Override
            public List<Move> actions(Board board) {
                return List.of(new Move(0), new Move(0));
            }
        };
        assertBreaks(
                Law.DISTINCT_ACTIONS,
                () -> assertThatGame(claims).obeysContractFrom(new Board()),
                "actions(Board[cells=[0, 0, 0, 0, 0], moves=0]) holds Move[cell=0] twice");
    }
}
