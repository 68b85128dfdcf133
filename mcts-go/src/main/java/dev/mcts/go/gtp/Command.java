package dev.mcts.go.gtp;

import java.util.function.Supplier;

/** A command in two steps, so that one with a bad or a surplus argument has changed nothing when it fails. */
@FunctionalInterface
interface Command {
    /** Reads the arguments, and returns the action that gives the text of the reply. */
    Supplier<String> parse(GtpArguments arguments);

    /** Returns an action whose reply is empty. */
    static Supplier<String> silent(Runnable action) {
        return () -> {
            action.run();
            return "";
        };
    }
}
