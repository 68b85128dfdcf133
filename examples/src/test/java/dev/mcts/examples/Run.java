package dev.mcts.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;

/** What a command line printed, for tests of the commands. */
public record Run(int status, String out, String err) {
    public static Run of(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(args);
        return new Run(status, out.toString(), err.toString());
    }

    /** Returns the standard output of a command that must succeed. */
    public static String output(String... args) {
        Run run = of(args);
        assertThat(run.status).as(run.err).isZero();
        return run.out;
    }

    /** Returns the one line with which a command must refuse its input. */
    public static String refusal(String... args) {
        Run run = of(args);
        assertThat(run.status).as(run.err).isEqualTo(2);
        assertThat(run.err).hasLineCount(1);
        return run.err.strip();
    }
}
