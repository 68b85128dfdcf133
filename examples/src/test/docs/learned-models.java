import dev.mcts.onnx.*;

abstract class Context {
    interface Board {
        float[] ownDiscs();

        float[] otherDiscs();
    }

    interface Network {
        float[][] run(List<Board> boards);
    }

    Game<Board, Integer> game;
    Board board;
    Encoding<Board, Integer> encoding;
    Planner<Board, Integer> planner;
    Network network;
    BatchEvaluator<Board, Integer> model;
}
