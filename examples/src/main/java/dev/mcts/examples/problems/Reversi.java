package dev.mcts.examples.problems;

import dev.mcts.api.MutableGame;
import dev.mcts.examples.problems.ReversiBoard.Disc;
import dev.mcts.examples.problems.ReversiBoard.Square;
import java.util.List;

/** All that it takes to let a planner play on a {@link ReversiBoard}. Player 0 is Black; a win pays 1 and a loss -1. */
public final class Reversi implements MutableGame<ReversiBoard, Square> {
    @Override
    public ReversiBoard copy(ReversiBoard board) {
        return new ReversiBoard(board);
    }

    @Override
    public void play(ReversiBoard board, Square square) {
        board.place(square);
    }

    @Override
    public List<Square> actions(ReversiBoard board) {
        return board.legalMoves();
    }

    @Override
    public int player(ReversiBoard board) {
        return board.turn() == Disc.BLACK ? 0 : 1;
    }

    @Override
    public boolean isTerminal(ReversiBoard board) {
        return board.isOver();
    }

    @Override
    public double payoff(ReversiBoard board, int player) {
        Disc side = player == 0 ? Disc.BLACK : Disc.WHITE;
        return Integer.signum(board.count(side) - board.count(side.opposite()));
    }

    @Override
    public double minPayoff() {
        return -1;
    }

    @Override
    public double maxPayoff() {
        return 1;
    }
}
