import dev.mcts.proofnumber.*;

abstract class Context {
    interface Board {
        long key();
    }

    static class ConnectFour implements Game<Board, Integer> {
        native Board after(String columns);
        public native int player(Board board);
        public native List<Integer> actions(Board board);
        public native Board next(Board board, Integer column);
        public native boolean isTerminal(Board board);
        public native double payoff(Board board, int player);
    }
}
