package dev.mcts.examples.connectfour;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.cluster.ProblemDefinition;
import dev.mcts.cluster.spi.Codec;
import dev.mcts.core.Mcts;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** All that Connect Four needs to be searched on other machines. */
public final class BoardCodec implements Codec<Board> {
    public static final ProblemDefinition<Board, Integer> DEFINITION = ProblemDefinition.of(
            "connect-four",
            1,
            new BoardCodec(),
            Codec.integers(),
            parameters -> Mcts.builder().planner(UCT).problem(new ConnectFour()));

    @Override
    public void write(Board board, DataOutput out) throws IOException {
        out.writeLong(board.own());
        out.writeLong(board.taken());
        out.writeBoolean(board.won());
    }

    @Override
    public Board read(DataInput in) throws IOException {
        return new Board(in.readLong(), in.readLong(), in.readBoolean());
    }
}
