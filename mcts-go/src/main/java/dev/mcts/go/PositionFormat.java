package dev.mcts.go;

import dev.mcts.go.internal.board.Board;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** A position as bytes: its terms, the stones at its start, the moves since, and what those leave open of the turn. */
final class PositionFormat {
    private static final int VERSION = 2;
    /** Version 1 ends before the rules, which were Chinese. */
    private static final int OLDEST_VERSION = 1;

    private PositionFormat() {}

    static void write(Position position, DataOutput out) throws IOException {
        Position start = position.start();
        out.writeByte(VERSION);
        out.writeByte(position.size());
        out.writeDouble(position.komi());
        out.writeShort(position.handicap());
        writeStones(start.stones(Color.BLACK), out);
        writeStones(start.stones(Color.WHITE), out);
        writeColor(start.toMove(), out);
        List<Move> moves = position.moves();
        out.writeInt(moves.size());
        for (Move move : moves) {
            writeColor(move.color(), out);
            writeVertex(move.vertex(), out);
        }
        writeColor(position.toMove(), out);
        out.writeBoolean(position.board().last() == Vertex.PASS.point());
        out.writeByte(position.isOver() ? 2 : position.followsPass() ? 1 : 0);
        out.writeBoolean(position.mayPass());
        out.writeUTF(position.rules().name());
        out.writeDouble(position.terms().areaOffset());
        // A game whose dead stones were taken off has prisoners that no move took.
        out.writeInt(position.captures(Color.BLACK));
        out.writeInt(position.captures(Color.WHITE));
        out.writeInt(position.terms().filters().size());
        for (Terms.MoveFilter filter : position.terms().filters()) {
            out.writeBoolean(filter.allows());
            writeColor(filter.color(), out);
            writeStones(
                    filter.vertices().stream()
                            .filter(vertex -> !vertex.isPass())
                            .sorted(Comparator.comparing(Vertex::point))
                            .toList(),
                    out);
            out.writeBoolean(filter.vertices().contains(Vertex.PASS));
            out.writeInt(filter.moves());
        }
    }

    static Position read(DataInput in) throws IOException {
        int version = in.readUnsignedByte();
        if (version < OLDEST_VERSION || version > VERSION) {
            throw new IOException(
                    "the position has format version " + version + ", but the latest known is " + VERSION);
        }
        try {
            Position empty = Position.empty(in.readByte()).withKomi(in.readDouble());
            int handicap = in.readUnsignedShort();
            Board start = Diagrams.setUp(empty.size(), readStones(in), readStones(in), readColor(in));
            Line line = Line.startingAt(start).then(readMoves(in));
            Color toMove = readColor(in);
            // Giving a player the turn also forgets the last move.
            boolean forgetsLast = in.readBoolean() && line.board().last() != Vertex.PASS.point();
            if (forgetsLast || line.board().toMove() != toMove.code()) {
                line = line.withTurn(toMove);
            }
            int passes = Math.min(2, in.readUnsignedByte());
            boolean mayPass = in.readBoolean();
            if (version == OLDEST_VERSION) {
                return Position.of(
                        line,
                        Terms.of(empty.size(), empty.komi(), handicap, RuleSet.CHINESE)
                                .at(line),
                        passes,
                        mayPass);
            }
            RuleSet rules = RuleSet.valueOf(in.readUTF());
            double areaOffset = in.readDouble();
            line = new Line(line.start(), line.board(), line.history(), in.readInt(), in.readInt());
            Terms terms = new Terms(empty.size(), empty.komi(), handicap, rules, areaOffset, readFilters(in));
            return Position.of(line, terms, passes, mayPass);
        } catch (IllegalArgumentException invalid) {
            throw new IOException("not a position: " + invalid.getMessage(), invalid);
        }
    }

    private static List<Terms.MoveFilter> readFilters(DataInput in) throws IOException {
        List<Terms.MoveFilter> filters = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            boolean allows = in.readBoolean();
            Color color = readColor(in);
            List<Vertex> vertices = readStones(in);
            if (in.readBoolean()) {
                vertices.add(Vertex.PASS);
            }
            filters.add(new Terms.MoveFilter(allows, color, Set.copyOf(vertices), in.readInt()));
        }
        return List.copyOf(filters);
    }

    private static void writeStones(List<Vertex> stones, DataOutput out) throws IOException {
        for (Vertex stone : stones) {
            writeVertex(stone, out);
        }
        writeVertex(Vertex.PASS, out);
    }

    private static List<Vertex> readStones(DataInput in) throws IOException {
        List<Vertex> stones = new ArrayList<>();
        for (Vertex stone = readVertex(in); !stone.isPass(); stone = readVertex(in)) {
            stones.add(stone);
        }
        return stones;
    }

    private static List<Move> readMoves(DataInput in) throws IOException {
        List<Move> moves = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            moves.add(new Move(readColor(in), readVertex(in)));
        }
        return moves;
    }

    private static void writeColor(Color color, DataOutput out) throws IOException {
        out.writeBoolean(color == Color.BLACK);
    }

    private static Color readColor(DataInput in) throws IOException {
        return in.readBoolean() ? Color.BLACK : Color.WHITE;
    }

    private static void writeVertex(Vertex vertex, DataOutput out) throws IOException {
        out.writeByte(vertex.column());
        out.writeByte(vertex.row());
    }

    private static Vertex readVertex(DataInput in) throws IOException {
        int column = in.readByte();
        int row = in.readByte();
        return column == -1 && row == -1 ? Vertex.PASS : Vertex.at(column, row);
    }
}
