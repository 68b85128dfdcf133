package dev.mcts.go.sgf;

import dev.mcts.go.Color;
import dev.mcts.go.Move;
import dev.mcts.go.Position;
import dev.mcts.go.RuleSet;
import dev.mcts.go.Vertex;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Replays the main line of a game tree. */
final class GameLoader {
    private final SgfNode root;
    private final int size;
    private final int handicap;
    private Position position;
    private int played;

    GameLoader(SgfNode root) {
        this.root = root;
        size = size(root);
        position = Position.empty(size);
        handicap = number(root.value("HA").orElse(""));
        Komi.of(root).ifPresent(komi -> position = position.withKomi(komi));
        rules(root).ifPresent(rules -> position = position.withRules(rules));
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

    static Optional<RuleSet> rules(SgfNode root) {
        return root.value("RU").flatMap(RuleSet::named);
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
        // Some servers record a pass by White after each handicap stone.
        if (played < 2L * handicap) {
            noteHandicap();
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
        if (played == 0 && noteHandicap()) {
            position = position.withToMove(Color.WHITE);
        }
    }

    /** Counts Black's stones as the handicap if they are as many as HA says and White has none, however they came. */
    private boolean noteHandicap() {
        boolean isComplete = handicap >= 2
                && position.stones(Color.WHITE).isEmpty()
                && position.captures(Color.BLACK) == 0
                && position.stones(Color.BLACK).size() == handicap;
        position = isComplete ? position.withHandicapCount(handicap) : position;
        return isComplete;
    }
}
