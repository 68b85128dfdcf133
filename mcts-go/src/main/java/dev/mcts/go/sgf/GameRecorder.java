package dev.mcts.go.sgf;

import dev.mcts.go.Color;
import dev.mcts.go.Move;
import dev.mcts.go.Position;
import dev.mcts.go.RuleSet;
import java.math.BigDecimal;
import java.util.List;

/** Turns a played game into a tree: a root with the setup, then a node for each move. */
final class GameRecorder {
    private GameRecorder() {}

    static SgfNode record(Position position) {
        int size = position.size();
        Position start = position.start();
        SgfNode.Builder root = SgfNode.builder()
                .add("GM", "1")
                .add("SZ", Integer.toString(size))
                .add("KM", BigDecimal.valueOf(position.komi()).toPlainString())
                .add("RU", name(position.rules()));
        if (position.handicap() > 0) {
            root.add("HA", Integer.toString(position.handicap()));
        }
        for (Color color : Color.values()) {
            start.stones(color).forEach(stone -> root.add("A" + letter(color), SgfPoints.format(stone, size)));
        }
        if (start.toMove() == Color.WHITE || position.handicap() > 0) {
            root.add("PL", letter(start.toMove()));
        }
        List<Move> moves = position.moves();
        SgfNode rest = null;
        for (int i = moves.size() - 1; i >= 0; i--) {
            Move move = moves.get(i);
            SgfNode.Builder node = SgfNode.builder().add(letter(move.color()), SgfPoints.format(move.vertex(), size));
            rest = (rest == null ? node : node.child(rest)).build();
        }
        return (rest == null ? root : root.child(rest)).build();
    }

    private static String name(RuleSet rules) {
        return switch (rules) {
            case CHINESE -> "Chinese";
            case JAPANESE -> "Japanese";
            case AGA -> "AGA";
            case NEW_ZEALAND -> "NZ";
        };
    }

    private static String letter(Color color) {
        return color == Color.BLACK ? "B" : "W";
    }
}
