package dev.mcts.examples.programs.learned;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import dev.mcts.core.UctBuilder;
import dev.mcts.core.spi.BatchEvaluator;
import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import dev.mcts.examples.programs.cli.WinRate;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** The planners, openings and test games that every model is trained and measured with. */
final class ConnectFourGames {
    static final ConnectFour GAME = new ConnectFour();

    private static final int BATCH = 8;

    /** So few cannot end the game. */
    private static final int MOST_RANDOM_MOVES = 6;

    private ConnectFourGames() {}

    /** Returns a planner that asks a model, as it is at the time, in place of rollouts. */
    static Planner<ConnectFourBoard, Integer> guide(
            UctBuilder builder, BatchEvaluator<ConnectFourBoard, Integer> model) {
        return builder.problem(GAME).batchEvaluator(BATCH, () -> model).build();
    }

    static ConnectFourBoard trainingOpening(UniformRandomProvider rng) {
        return randomOpening(rng, rng.nextInt(MOST_RANDOM_MOVES + 1));
    }

    /** One seed gives the same openings of two random moves, with the seats alternating. A draw counts half. */
    static WinRate scoreAgainstUct(
            Planner<ConnectFourBoard, Integer> planner, Budget budget, int uctSimulations, int games, long seed) {
        UniformRandomProvider openings = RandomSource.SFC_64.create(seed);
        Planner<ConnectFourBoard, Integer> uct =
                Mcts.builder().planner(UCT).seed(seed).build(GAME);
        Budget uctBudget = Budget.simulations(uctSimulations);
        double score = 0;
        for (int game = 0; game < games; game++) {
            int seat = game % 2;
            ConnectFourBoard board = randomOpening(openings, 2);
            while (!board.isOver()) {
                board = board.drop(
                        board.player() == seat
                                ? planner.search(board, budget).action()
                                : uct.search(board, uctBudget).action());
            }
            score += (GAME.payoff(board, seat) + 1) / 2;
        }
        return new WinRate(score, games);
    }

    private static ConnectFourBoard randomOpening(UniformRandomProvider rng, int moves) {
        ConnectFourBoard board = ConnectFourBoard.EMPTY;
        for (int move = 0; move < moves; move++) {
            board = board.drop(GAME.randomAction(board, rng));
        }
        return board;
    }
}
