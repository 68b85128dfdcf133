package dev.mcts.go.gtp;

/** Ends a command with a {@code ?} reply, whose text is the message. */
final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Failure(String reply) {
        super(reply, null, false, false);
    }

    static Failure syntax() {
        return new Failure("syntax error");
    }
}
