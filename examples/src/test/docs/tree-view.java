abstract class Context {
    interface Board {}

    Game<Board, Integer> game;
    Board board;
    Budget budget;
}
