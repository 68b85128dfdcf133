package dev.mcts.examples.programs.go;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mcts.cluster.ProblemDefinition;
import dev.mcts.cluster.spi.Codec;
import dev.mcts.go.Go;
import dev.mcts.go.Knowledge;
import dev.mcts.go.Playouts;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The settings of Go that a planner and its workers have to share. Null leaves a setting at its default. */
public record GoSettings(
        @Nullable Playouts policy, @Nullable Knowledge priors, boolean rave) {
    public static final GoSettings DEFAULT = new GoSettings(null, null, true);

    private static final Codec<Position> POSITIONS = new Codec<>() {
        @Override
        public void write(Position position, DataOutput out) throws IOException {
            position.writeTo(out);
        }

        @Override
        public Position read(DataInput in) throws IOException {
            return Position.readFrom(in);
        }
    };

    private static final Codec<Vertex> VERTICES = new Codec<>() {
        @Override
        public void write(Vertex vertex, DataOutput out) throws IOException {
            out.writeByte(vertex.column());
            out.writeByte(vertex.row());
        }

        @Override
        public Vertex read(DataInput in) throws IOException {
            int column = in.readByte();
            int row = in.readByte();
            return column < 0 ? Vertex.PASS : Vertex.at(column, row);
        }
    };

    public Go builder() {
        Go go = Go.builder().rave(rave);
        if (policy != null) {
            go.playouts(policy);
        }
        return priors == null ? go : go.knowledge(priors);
    }

    /** Returns Go for workers, with this style as its parameters. A worker that serves it serves every style. */
    public ProblemDefinition<Position, Vertex> definition() {
        String text = Objects.toString(policy, "") + "," + Objects.toString(priors, "") + "," + rave;
        return ProblemDefinition.of(
                        "go",
                        1,
                        POSITIONS,
                        VERTICES,
                        bytes -> parse(bytes).builder().setup())
                .withParameters(text.getBytes(UTF_8));
    }

    private static GoSettings parse(byte[] parameters) {
        String[] fields = new String(parameters, UTF_8).split(",", -1);
        return new GoSettings(
                fields[0].isEmpty() ? null : Playouts.valueOf(fields[0]),
                fields[1].isEmpty() ? null : Knowledge.valueOf(fields[1]),
                Boolean.parseBoolean(fields[2]));
    }
}
