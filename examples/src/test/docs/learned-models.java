abstract class Context {
    interface Board {}

    interface Network {
        float[][] run(List<Board> boards);
    }

    Game<Board, Integer> game;
    Board board;
    Network network;
    BatchEvaluator<Board, Integer> model;
}
