package dev.mcts.examples.problems;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.cluster.ProblemDefinition;
import dev.mcts.cluster.spi.Codec;
import dev.mcts.core.Mcts;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** All that Connect Four needs to be searched on other machines. */
public final class ConnectFourCodec implements Codec<ConnectFourBoard> {
    public static final ProblemDefinition<ConnectFourBoard, Integer> DEFINITION = ProblemDefinition.of(
            "connect-four",
            1,
            new ConnectFourCodec(),
            Codec.integers(),
            parameters -> Mcts.builder().planner(UCT).problem(new ConnectFour()));

    @Override
    public void write(ConnectFourBoard board, DataOutput out) throws IOException {
        out.writeLong(board.own());
        out.writeLong(board.taken());
        out.writeBoolean(board.won());
    }

    @Override
    public ConnectFourBoard read(DataInput in) throws IOException {
        return new ConnectFourBoard(in.readLong(), in.readLong(), in.readBoolean());
    }
}
