package dev.mcts.examples.programs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressTest {
    @Test
    void endsWithTheCountAndANewLine() {
        StringWriter err = new StringWriter();
        try (Progress progress = new Progress("games", 2, new PrintWriter(err))) {
            progress.step();
            progress.step();
        }

        assertThat(err.toString()).contains("games 100%", "2/2").endsWith("\n");
    }
}
