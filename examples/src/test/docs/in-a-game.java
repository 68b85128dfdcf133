import java.util.concurrent.*;

abstract class Context {
    interface Square {}

    static class Board {
        Board(Board original) {}
        native void place(Square square);
        native List<Square> legalMoves();
        native int turn();
        native boolean isOver();
        native double result(int player);
    }

    static final int BLACK = 0;

    Board board;
    Planner<Board, Square> planner;

    native void highlight(Square square);
}
