package dev.mcts.examples.programs.learned;

import static dev.mcts.core.Planners.UCT;
import static dev.mcts.examples.programs.learned.ConnectFourGames.GAME;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import dev.mcts.core.Selections;
import dev.mcts.core.TrainingTarget;
import dev.mcts.core.UctBuilder;
import dev.mcts.examples.problems.ConnectFourBoard;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** The loop of AlphaZero: a search plays better than the model that guides it, and the model learns from the search. */
final class SelfPlay {
    static final int USUAL_SIMULATIONS = 32;

    /** How much of a move's value target comes from the rest of the game, and not from its own search. */
    private static final double HINDSIGHT = 0.5;

    private record Move(ConnectFourBoard board, Decision<Integer> decision) {}

    private final LinearModel model = new LinearModel();
    private final Budget budget;
    private final UniformRandomProvider rng;
    private final Planner<ConnectFourBoard, Integer> planner;

    SelfPlay(Budget budget, long seed) {
        this.budget = budget;
        rng = RandomSource.SPLIT_MIX_64.create(seed);
        planner = guide(fullGumbel(1).seed(seed));
    }

    /** The noise is 1 to explore, and 0 to play the best move. */
    static UctBuilder fullGumbel(double noise) {
        return Mcts.builder()
                .planner(UCT)
                .gumbel(ConnectFourBoard.COLUMNS, noise)
                .selection(Selections.improvedPolicy());
    }

    /** Returns a planner that asks the model, as it is at the time, in place of rollouts. */
    Planner<ConnectFourBoard, Integer> guide(UctBuilder builder) {
        return ConnectFourGames.guide(builder, model);
    }

    /** Plays one game against itself, and learns from each move and its mirror image. */
    void playAndLearn() {
        // The tree holds values from before the last lesson.
        planner.reset();
        Deque<Move> lastFirst = new ArrayDeque<>();
        ConnectFourBoard board = ConnectFourGames.trainingOpening(rng);
        while (!board.isOver()) {
            Decision<Integer> decision = planner.search(board, budget);
            lastFirst.push(new Move(board, decision));
            board = board.drop(decision.action());
        }

        double value = GAME.payoff(board, board.player());
        for (Move move : lastFirst) {
            value = HINDSIGHT * -value + (1 - HINDSIGHT) * move.decision.value();
            TrainingTarget policy = move.decision.detail(TrainingTarget.class).orElseThrow();
            model.learn(move.board, GAME.actions(move.board), value, policy::probability);
            ConnectFourBoard mirrored = mirror(move.board);
            model.learn(
                    mirrored,
                    GAME.actions(mirrored),
                    value,
                    column -> policy.probability(ConnectFourBoard.COLUMNS + 1 - column));
        }
    }

    /** A board has a byte for each of its seven columns. */
    static ConnectFourBoard mirror(ConnectFourBoard board) {
        return new ConnectFourBoard(
                Long.reverseBytes(board.own()) >>> Byte.SIZE,
                Long.reverseBytes(board.taken()) >>> Byte.SIZE,
                board.won());
    }
}
