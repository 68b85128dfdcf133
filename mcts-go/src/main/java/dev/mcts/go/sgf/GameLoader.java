package dev.mcts.go.sgf;

import dev.mcts.go.Color;
import dev.mcts.go.Move;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;

/** Replays the main line of a game tree. */
final class GameLoader {
    private final SgfNode root;
    private final int size;
    private Position position;
    private int played;

    GameLoader(SgfNode root) {
        this.root = root;
        size = size(root);
        position = Position.empty(size);
        komi(root).ifPresent(komi -> position = position.withKomi(komi));
    }

    static int size(SgfNode root) {
        String game = root.value("GM").orElse("1").strip();
        if (!game.equals("1") && !game.isEmpty()) {
            throw root.fault(SgfPoints.quote("GM", game) + " is another game than Go, which is GM[1]");
        }
        String size = root.value("SZ").orElse("19");
        List<Integer> sides = root.composedValues("SZ").stream().findFirst().orElse(List.of(size)).stream()
                .map(GameLoader::number)
                .distinct()
                .toList();
        if (sides.size() != 1 || sides.get(0) < Position.MIN_SIZE || sides.get(0) > Position.MAX_SIZE) {
            throw root.fault(SgfPoints.quote("SZ", size) + " is not a square board of size 2 to 19");
        }
        return sides.get(0);
    }

    static OptionalDouble komi(SgfNode root) {
        String komi = root.value("KM").orElse("").strip().replace(',', '.');
        if (!komi.matches("[+-]?([0-9]{1,9}(\\.[0-9]*+)?|\\.[0-9]++)")) {
            return OptionalDouble.empty();
        }
        // The Fox server writes hundredths: of a stone, which is two points, under Chinese rules, and else of a point.
        return OptionalDouble.of(
                switch (komi) {
                    case "375", "750" -> 7.5;
                    case "325", "650" -> 6.5;
                    case "275", "550" -> 5.5;
                    default -> Double.parseDouble(komi);
                });
    }

    /** Returns a small whole number, or -1 if the text is none. */
    private static int number(String text) {
        return text.strip().matches("\\+?[0-9]{1,9}") ? Integer.parseInt(text.strip()) : -1;
    }

    Position load(int moves) {
        for (SgfNode node : root.mainLine()) {
            setUp(node);
            for (String name : node.names()) {
                if (name.equals("B") || name.equals("W")) {
                    Color color = name.equals("B") ? Color.BLACK : Color.WHITE;
                    if (played == moves) {
                        return position.withToMove(color);
                    }
                    play(node, new Move(color, SgfPoints.move(node, name, size)));
                }
            }
        }
        return position;
    }

    private void play(SgfNode node, Move move) {
        played++;
        if (node.values(move.color() == Color.BLACK ? "B" : "W").size() > 1) {
            throw node.fault("move " + played + " has several points; a ';' may be missing");
        }
        try {
            position = position.replay(List.of(move));
        } catch (IllegalArgumentException illegal) {
            throw node.fault("move " + played + ": " + illegal.getMessage());
        }
    }

    private void setUp(SgfNode node) {
        if (node.value("AB")
                .or(() -> node.value("AW"))
                .or(() -> node.value("AE"))
                .isPresent()) {
            placeStones(node);
        }
        String player = node.value("PL").orElse("").strip().toUpperCase(Locale.ROOT);
        switch (player) {
            case "B", "BLACK", "1" -> position = position.withToMove(Color.BLACK);
            case "W", "WHITE", "2" -> position = position.withToMove(Color.WHITE);
            case "" -> {}
            default -> throw node.fault(SgfPoints.quote("PL", player) + " is neither B nor W");
        }
    }

    private void placeStones(SgfNode node) {
        Set<Vertex> black = new LinkedHashSet<>(position.stones(Color.BLACK));
        Set<Vertex> white = new LinkedHashSet<>(position.stones(Color.WHITE));
        for (String name : List.of("AE", "AB", "AW")) {
            for (Vertex point : SgfPoints.list(node, name, size)) {
                black.remove(point);
                white.remove(point);
                if (!name.equals("AE")) {
                    (name.equals("AB") ? black : white).add(point);
                }
            }
        }
        try {
            position = position.withStones(black, white);
        } catch (IllegalArgumentException impossible) {
            throw node.fault("setup: " + impossible.getMessage());
        }
        int handicap = number(root.value("HA").orElse(""));
        if (played == 0 && handicap >= 2 && black.size() == handicap && white.isEmpty()) {
            boolean compensated = root.value("RU").orElse("").strip().equalsIgnoreCase(GameRecorder.RULES);
            position = compensated ? position.withHandicap(black) : position.withToMove(Color.WHITE);
        }
    }
}
