package dev.mcts.examples.reversi;

import dev.mcts.api.MutableGame;
import java.util.List;

/** All that it takes to let a planner play on a {@link Board}. Player 0 is Black; a win pays 1 and a loss -1. */
final class Reversi implements MutableGame<Board, Square> {
    @Override
    public Board copy(Board board) {
        return new Board(board);
    }

    @Override
    public void play(Board board, Square square) {
        board.place(square);
    }

    @Override
    public List<Square> actions(Board board) {
        return board.legalMoves();
    }

    @Override
    public int player(Board board) {
        return board.turn() == Disc.BLACK ? 0 : 1;
    }

    @Override
    public boolean isTerminal(Board board) {
        return board.isOver();
    }

    @Override
    public double payoff(Board board, int player) {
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
