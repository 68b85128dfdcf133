package dev.mcts.go.gtp;

import dev.mcts.api.Budget;
import dev.mcts.go.Go;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;

/** Runs a fresh engine on a script. */
final class Transcripts {
    private Transcripts() {}

    static List<String> replies(String script, int playouts, Consumer<String> log) {
        StringWriter output = new StringWriter();
        try {
            new GtpEngine(Go.builder().seed(1).buildPlayer())
                    .budget(Budget.simulations(playouts))
                    .log(log)
                    .serve(new StringReader(script), output);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return List.of(output.toString().split("\n\n"));
    }

    static List<String> replies(String script) {
        return replies(script, 20, ignored -> {});
    }
}
