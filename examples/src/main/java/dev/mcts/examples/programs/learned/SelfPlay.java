package dev.mcts.examples.programs.learned;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import dev.mcts.core.Selections;
import dev.mcts.core.TrainingTarget;
import dev.mcts.core.UctBuilder;
import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** The loop of AlphaZero: a search plays better than the model that guides it, and the model learns from the search. */
final class SelfPlay {
    static final ConnectFour GAME = new ConnectFour();
    static final int USUAL_SIMULATIONS = 32;

    private static final int BATCH = 8;
    private static final int MOST_RANDOM_MOVES = 6;

    /** How much of a move's value target comes from the rest of the game, and not from its own search. */
    private static final double HINDSIGHT = 0.5;

    private record Move(ConnectFourBoard board, Decision<Integer> decision) {}

    private final ConnectFourNetwork model = new ConnectFourNetwork();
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
        return builder.problem(GAME).batchEvaluator(BATCH, () -> model).build();
    }

    /** Plays one game against itself, and learns from each move and its mirror image. */
    void playAndLearn() {
        // The tree holds values from before the last lesson.
        planner.reset();
        Deque<Move> lastFirst = new ArrayDeque<>();
        ConnectFourBoard board = randomOpening(rng, rng.nextInt(MOST_RANDOM_MOVES + 1));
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

    /** Returns the board after so many random moves. Up to six cannot end the game. */
    static ConnectFourBoard randomOpening(UniformRandomProvider rng, int moves) {
        ConnectFourBoard board = ConnectFourBoard.EMPTY;
        for (int move = 0; move < moves; move++) {
            board = board.drop(GAME.randomAction(board, rng));
        }
        return board;
    }

    /** A board has a byte for each of its seven columns. */
    static ConnectFourBoard mirror(ConnectFourBoard board) {
        return new ConnectFourBoard(
                Long.reverseBytes(board.own()) >>> Byte.SIZE,
                Long.reverseBytes(board.taken()) >>> Byte.SIZE,
                board.won());
    }
}
