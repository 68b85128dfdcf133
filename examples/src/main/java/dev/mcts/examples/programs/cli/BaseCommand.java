package dev.mcts.examples.programs.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command's output, which tests redirect, and the form of its help. */
@Command(showDefaultValues = true, sortOptions = false)
public abstract class BaseCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    protected CommandSpec spec;

    protected int exitStatus;

    /** Does the work. For bad input it throws {@link BadInputException}. */
    protected abstract void run() throws IOException;

    @Override
    public final Integer call() throws IOException {
        try {
            run();
        } finally {
            out().flush();
        }
        return exitStatus;
    }

    protected final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    /** Prints the same in every locale. */
    @SuppressWarnings("AnnotateFormatMethod")
    protected final void printf(String format, Object... values) {
        out().format(Locale.ROOT, format, values);
    }

    protected final Progress progress(String task, long steps) {
        return new Progress(task, steps, spec.commandLine().getErr());
    }
}
