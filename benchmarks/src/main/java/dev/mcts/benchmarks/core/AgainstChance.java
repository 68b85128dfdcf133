package dev.mcts.benchmarks.core;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Mdp;
import dev.mcts.api.Step;
import dev.mcts.examples.connectfour.Board;
import dev.mcts.examples.connectfour.ConnectFour;
import org.apache.commons.rng.UniformRandomProvider;

/** Connect Four against an opponent who moves at random: an {@link Mdp}, since BURLAP's UCT plans for one agent. */
final class AgainstChance implements Mdp<Board, Integer> {
    private final ConnectFour game = new ConnectFour();

    @Override
    public ActionSpace<Integer> actions(Board board) {
        return ActionSpace.of(game.actions(board));
    }

    @Override
    public Step<Board> step(Board board, Integer column, UniformRandomProvider rng) {
        Board next = board.drop(column);
        if (!next.isOver()) {
            next = next.drop(game.randomAction(next, rng));
        }
        return new Step<>(next, next.isOver() ? game.payoff(next, board.player()) : 0);
    }

    @Override
    public boolean isTerminal(Board board) {
        return board.isOver();
    }
}
