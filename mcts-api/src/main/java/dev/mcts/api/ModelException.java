package dev.mcts.api;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Says that a problem, or a hook such as an evaluator, broke its contract. The planner that threw it still works. */
public final class ModelException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Creates an exception with the given message. */
    public ModelException(String message) {
        super(message);
    }

    /**
     * Creates an exception that shows the offending call, as in {@code step(3, LEFT) gave the reward NaN.}
     *
     * @param method the name of the problem's method
     * @param fault the rest of the sentence, with any advice on further lines
     * @param arguments what the method was called with
     */
    public static ModelException of(String method, String fault, Object... arguments) {
        String shown = Arrays.stream(arguments).map(String::valueOf).collect(Collectors.joining(", "));
        return new ModelException(method + "(" + shown + ") " + fault);
    }
}
