package dev.mcts.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CommandsTest {
    static Stream<String> commands() {
        return Main.commandLine().getSubcommands().keySet().stream();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void explainsItself(String command) {
        assertThat(Run.output(command, "--help")).contains("Usage: ./run " + command);
    }

    @Test
    void trapShowsTheStateTreeJumpingWhereUctStays() {
        assertThat(Run.output("trap", "--episodes=30"))
                .containsPattern("state tree's first jump:\\RBest action 0.875")
                .containsPattern("state tree +1\\.[67]")
                .containsPattern("UCT +1\\.400");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    pendulum --simulations=10                        | in 200 steps, by uct
                    pendulum --simulations=3 --continuous --planner=DPW | in 200 steps, by dpw
                    mountain-car --simulations=1 --horizon=2         | Return -200.00 in 200 steps
                    mountain-car --simulations=1 --horizon=2 --continuous | steps, by state-tree
                    cart-pole --simulations=5                        | spin
                    inventory --simulations=1 --horizon=2            | in 270 steps
                    lander --simulations=5 --planner=wuct,state-tree | by wuct
                    battery --simulations=1 --compare=2              | fixed rule
                    pig --goal=20 --simulations=200                  | wins.
                    pig --goal=1 --simulations=1 --games=4           | of 4 games
                    """)
    void playsToTheEndAndRepeatsItself(String line, String expected) {
        String output = withoutTimes(Run.output(line.split(" ")));

        assertThat(output).contains(expected).isEqualTo(withoutTimes(Run.output(line.split(" "))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    nonsense                          | nonsense
                    trap --noise=NaN                  | --noise
                    trap --simulations=many           | --simulations
                    trap --episodes=2000000000        | --episodes
                    treasure --size=1                 | --size
                    treasure --picture=.              | not a file
                    pendulum --planner=minimax        | state-tree
                    pendulum --horizon=0              | --horizon
                    lander --compare=1                | --compare
                    pig --games=0                     | --games
                    connect-four --moves=48           | move 2 is 8
                    connect-four --moves=1212121      | already over
                    connect-four --seconds=0          | --seconds
                    experiment                        | trap, treasure
                    experiment trap --simulations=5,0 | --simulations
                    experiment trap --minutes=-1      | --minutes
                    experiment targets --problem=maze | maze
                    """)
    void refusesBadInputInOneLine(String line, String cause) {
        assertThat(Run.refusal(line.split(" "))).contains(cause);
    }

    private static String withoutTimes(String output) {
        return output.replaceAll(" *[\\d.]+ ms", "");
    }
}
