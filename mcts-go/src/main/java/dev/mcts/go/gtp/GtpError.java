package dev.mcts.go.gtp;

/** Ends a command with a {@code ?} reply, whose text is the message. */
final class GtpError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    GtpError(String reply) {
        super(reply, null, false, false);
    }

    static GtpError syntax() {
        return new GtpError("syntax error");
    }
}
