package dev.mcts.examples.programs.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.examples.Run;
import org.junit.jupiter.api.Test;

class ReversiCommandTest {
    @Test
    void beatsRandomPlayWithEitherColour() {
        assertThat(Run.output("reversi", "--games", "2", "--simulations", "100"))
                .contains("Game 1: UCT (Black)", "Game 2: UCT (White)", "UCT won 100.0%");
    }

    @Test
    void showsTheBoardsAndRepeatsWithTheSeed() {
        String[] command = {"reversi", "--games", "1", "--simulations", "5", "--boards"};

        assertThat(Run.output(command))
                .contains("White plays ", "  a b c d e f g h\n1 . . . . . . . .\n")
                .isEqualTo(Run.output(command));
    }

    @Test
    void refusesBadCounts() {
        assertThat(Run.refusal("reversi", "--games", "0")).contains("--games must be at least 1");
        assertThat(Run.refusal("reversi", "--simulations", "-1")).contains("--simulations must be at least 1");
    }
}
