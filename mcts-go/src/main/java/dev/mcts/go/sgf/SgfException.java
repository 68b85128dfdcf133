package dev.mcts.go.sgf;

/** Says that text is not SGF, is past a limit, or holds no game that can be loaded. The message names the cause. */
public final class SgfException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The line of the fault, or 0. */
    private final int line;

    /** The column of the fault, or 0. */
    private final int column;

    SgfException(String message) {
        super(message);
        line = 0;
        column = 0;
    }

    SgfException(int line, int column, String message) {
        super("line " + line + ", column " + column + ": " + message);
        this.line = line;
        this.column = column;
    }

    /** Returns the line of the fault, counted from 1, or 0 if it has no place in a text. */
    public int line() {
        return line;
    }

    /** Returns the column of the fault, counted from 1, or 0 if it has no place in a text. */
    public int column() {
        return column;
    }
}
