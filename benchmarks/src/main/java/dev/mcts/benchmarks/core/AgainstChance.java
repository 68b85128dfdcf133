package dev.mcts.benchmarks.core;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Mdp;
import dev.mcts.api.Step;
import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import org.apache.commons.rng.UniformRandomProvider;

/** Connect Four against an opponent who moves at random: an {@link Mdp}, since BURLAP's UCT plans for one agent. */
final class AgainstChance implements Mdp<ConnectFourBoard, Integer> {
    private final ConnectFour game = new ConnectFour();

    /** Returns BURLAP's choice. The engine's textbook exploration, the square root of 2 on a range of 2, comes to 2.83. */
    static int columnByBurlap(ConnectFourBoard board, int simulations, long seed) {
        int horizon = ConnectFourBoard.COLUMNS * ConnectFourBoard.ROWS / 2;
        return new BurlapUct<>(new AgainstChance(), horizon, 3, seed).choose(board, simulations, () -> false);
    }

    @Override
    public ActionSpace<Integer> actions(ConnectFourBoard board) {
        return ActionSpace.of(game.actions(board));
    }

    @Override
    public Step<ConnectFourBoard> step(ConnectFourBoard board, Integer column, UniformRandomProvider rng) {
        ConnectFourBoard next = board.drop(column);
        if (!next.isOver()) {
            next = next.drop(game.randomAction(next, rng));
        }
        return new Step<>(next, next.isOver() ? game.payoff(next, board.player()) : 0);
    }

    @Override
    public boolean isTerminal(ConnectFourBoard board) {
        return board.isOver();
    }
}
