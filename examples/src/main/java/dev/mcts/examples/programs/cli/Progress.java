package dev.mcts.examples.programs.cli;

import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A progress bar, for a command's standard error. Any thread may step it. */
public final class Progress implements AutoCloseable {
    private static final int WIDTH = 79;

    private final PrintWriter err;
    private final ProgressBar bar;

    public Progress(String task, long steps, PrintWriter err) {
        this.err = err;
        bar = new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(steps)
                .setStyle(ProgressBarStyle.ASCII)
                .setConsumer(new DelegatingProgressBarConsumer(
                        line -> err.append('\r').append(line).flush(), WIDTH))
                .build();
    }

    public void step() {
        bar.step();
    }

    public void stepTo(long steps) {
        bar.stepTo(steps);
    }

    @Override
    public void close() {
        bar.close();
        err.println();
        err.flush();
    }
}
