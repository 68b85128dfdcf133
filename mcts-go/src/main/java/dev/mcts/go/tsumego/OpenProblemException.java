package dev.mcts.go.tsumego;

/** Says that the attacker's stones do not enclose the target closely enough. A frame or a region may help. */
public final class OpenProblemException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    OpenProblemException(String message) {
        super(message);
    }
}
