package dev.mcts.examples.programs.go;

/** What a program did that loses it the game. The message completes a sentence about the program. */
final class Fault extends Exception {
    private static final long serialVersionUID = 1L;

    enum Kind {
        ILLEGAL_MOVE,
        /** It ended, refused a command or wrote something other than GTP. */
        CRASH,
        TIME
    }

    private final Kind kind;

    Fault(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    Kind kind() {
        return kind;
    }
}
