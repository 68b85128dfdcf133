package dev.mcts.examples.programs.cli;

/** Ends a command with one line on standard error and exit status 2. The message names the cause. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
