package dev.mcts.examples.programs.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.examples.Run;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class ConnectFourCommandTest {
    @Test
    void asksAgainUntilTheColumnIsLegal() {
        assertThat(typing("9\nleft\n\n 1 \r\n", "--moves=121212"))
                .containsSubsequence("Choose one of", "Choose one of", "Choose one of", "X wins.");
    }

    @Test
    void punishesAMissedBlock() {
        assertThat(typing("7\n", "--moves=121272")).containsSubsequence("O plays 2: a proven win", "O wins.");
    }

    @Test
    void leavesOnRequestOrAtTheEndOfInput() {
        assertThat(typing("Q\n4\n", "--human=x")).contains("Goodbye.").doesNotContain("plays");
        assertThat(typing("", "--human=o")).containsSubsequence("X plays", "Goodbye.");
    }

    @Test
    void playsItself() {
        assertThat(typing("", "--human=none")).containsPattern("wins\\.|A draw\\.");
    }

    @Test
    void advisesTheBlock() {
        assertThat(Run.output("connect-four", "--moves=12121", "--advise", "--simulations=2000"))
                .contains("Best action 1,");
    }

    private static String typing(String input, String option) {
        InputStream original = System.in;
        System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
        try {
            return Run.output("connect-four", "--simulations=500", option);
        } finally {
            System.setIn(original);
        }
    }
}
