package dev.mcts.go.tsumego;

import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import dev.mcts.go.sgf.Sgf;
import dev.mcts.go.sgf.SgfNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What an SGF game says about a problem. Its comments and its own solutions are not read. */
public final class TsumegoRecord {
    private final Position position;
    private final Optional<Vertex> mark;
    private final Optional<Color> toMove;

    private TsumegoRecord(Position position, Optional<Vertex> mark, Optional<Color> toMove) {
        this.position = position;
        this.mark = mark;
        this.toMove = toMove;
    }

    /**
     * Reads a game up to its first move.
     *
     * @throws dev.mcts.go.sgf.SgfException if the board, a stone or a mark is not valid
     */
    public static TsumegoRecord of(SgfNode game) {
        Position position = Sgf.position(game.toBuilder().remove("KM").build(), 0);
        List<Vertex> marks = new ArrayList<>();
        Optional<Color> named = Optional.empty();
        for (SgfNode node : game.mainLine()) {
            if (!node.value("PL").orElse("").isBlank()) {
                named = Optional.of(Sgf.position(SgfNode.builder()
                                .add("PL", node.values("PL").get(0))
                                .build())
                        .toMove());
            }
            boolean hasMove = node.value("B").or(() -> node.value("W")).isPresent();
            if (!hasMove || node.value("AB").or(() -> node.value("AW")).isPresent()) {
                marks.addAll(Sgf.points(node, "MA", position.size()));
            }
            if (hasMove) {
                named = named.or(() -> Optional.of(position.toMove()));
                break;
            }
        }
        return new TsumegoRecord(position, marks.stream().findFirst(), named);
    }

    /** Returns the stones that are set up before the first move. */
    public Position position() {
        return position;
    }

    /** Returns the first point with a cross ({@code MA}) in the setup, which marks the target. */
    public Optional<Vertex> mark() {
        return mark;
    }

    /** Returns the side that {@code PL} names, or else the colour of the first move. */
    public Optional<Color> toMove() {
        return toMove;
    }
}
