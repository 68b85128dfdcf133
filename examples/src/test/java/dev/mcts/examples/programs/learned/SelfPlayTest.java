package dev.mcts.examples.programs.learned;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.Planners.UCT;
import static dev.mcts.examples.programs.learned.ConnectFourGames.GAME;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import dev.mcts.examples.Run;
import dev.mcts.examples.problems.ConnectFourBoard;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class SelfPlayTest {
    @Test
    void aTrainedModelBeatsAnUntrainedOne() {
        SelfPlay trained = new SelfPlay(simulations(16), 1);
        for (int game = 0; game < 300; game++) {
            trained.playAndLearn();
        }
        Planner<ConnectFourBoard, Integer> learner = player(trained);
        Planner<ConnectFourBoard, Integer> beginner = player(new SelfPlay(simulations(16), 1));

        double total = 0;
        for (int game = 0; game < 100; game++) {
            ConnectFourBoard board = ConnectFourBoard.EMPTY;
            while (!board.isOver()) {
                Planner<ConnectFourBoard, Integer> mover = board.player() == game % 2 ? learner : beginner;
                board = board.drop(mover.search(board, simulations(16)).action());
            }
            total += GAME.payoff(board, game % 2);
        }

        assertThat(total).as("wins less losses").isGreaterThan(40);
    }

    @Test
    void aDiscChangesTheLinesThroughItAndThroughTheCellAbove() {
        int[] before = LineFeatures.features(ConnectFourBoard.EMPTY);
        int[] after = LineFeatures.features(GAME.after("1"));

        assertThat(before).hasSize(69).doesNotHaveDuplicates();
        assertThat(Arrays.stream(after).max().orElseThrow()).isLessThan(LineFeatures.FEATURES);
        // Three lines pass through the corner and four through the cell above it, and one is in both sets.
        assertThat(Arrays.stream(after).filter(feature -> Arrays.binarySearch(before, feature) < 0))
                .hasSize(6);
    }

    @Test
    void mirroringSwapsLeftAndRight() {
        assertThat(SelfPlay.mirror(GAME.after("11247"))).isEqualTo(GAME.after("77641"));
    }

    @Test
    void theCommandTestsBeforeAndAfterTraining() {
        assertThat(Run.output("self-play", "--games", "3", "--test-games", "2", "--opponent", "10"))
                .containsPattern("(?m)^ +0  [#.]{25}  .*interval.*\\R +3  [#.]{25} ");
        assertThat(Run.refusal("self-play", "--simulations", "0")).contains("--simulations must be at least 1");
    }

    private static Planner<ConnectFourBoard, Integer> player(SelfPlay selfPlay) {
        return selfPlay.guide(
                Mcts.builder().planner(UCT).gumbel(ConnectFourBoard.COLUMNS, 1).seed(2));
    }
}
