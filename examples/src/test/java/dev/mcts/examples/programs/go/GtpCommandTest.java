package dev.mcts.examples.programs.go;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.Budget;
import dev.mcts.go.gtp.GtpEngine;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class GtpCommandTest {
    @Test
    void analysisShowsPriors() throws IOException {
        GtpCommand command = new GtpCommand();
        command.seed = 1;
        StringWriter replies = new StringWriter();
        new GtpEngine(command.player())
                .budget(Budget.simulations(100))
                .serve(new StringReader("boardsize 5\nlz-genmove_analyze b"), replies);
        assertThat(replies.toString()).containsPattern("prior [1-9]\\d* order 0 ");
    }
}
