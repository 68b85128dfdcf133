package dev.mcts.examples.programs.learned;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import dev.mcts.core.Matches;
import dev.mcts.core.Mcts;
import dev.mcts.core.UctBuilder;
import dev.mcts.core.WinRate;
import dev.mcts.core.spi.BatchEvaluator;
import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import org.apache.commons.rng.UniformRandomProvider;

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

    /** One seed gives the same openings of two random moves, each played from both seats. A draw counts half. */
    static WinRate scoreAgainstUct(
            Planner<ConnectFourBoard, Integer> planner, Budget budget, int uctSimulations, int games, long seed) {
        return Matches.of(GAME, ConnectFourBoard.EMPTY)
                .rounds(games / 2)
                .randomOpening(2)
                .seed(seed)
                .threads(1) // All games share the planner and its model.
                .planner("model", budget, unused -> planner)
                .planner(
                        "UCT",
                        Budget.simulations(uctSimulations),
                        own -> Mcts.builder().planner(UCT).seed(own).build(GAME))
                .play()
                .score("model");
    }

    private static ConnectFourBoard randomOpening(UniformRandomProvider rng, int moves) {
        ConnectFourBoard board = ConnectFourBoard.EMPTY;
        for (int move = 0; move < moves; move++) {
            board = board.drop(GAME.randomAction(board, rng));
        }
        return board;
    }
}
