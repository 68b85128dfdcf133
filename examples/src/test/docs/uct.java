abstract class Context {
    interface Board {}

    Game<Board, Integer> game;
    Board start;
    Budget budget;

    static class ConnectFour implements Game<Board, Integer> {
        public native int player(Board board);

        public native List<Integer> actions(Board board);

        public native Board next(Board board, Integer column);

        public native boolean isTerminal(Board board);

        public native double payoff(Board board, int player);
    }
}
