package dev.mcts.go.gtp;

import dev.mcts.go.Color;
import dev.mcts.go.Vertex;
import java.util.List;
import java.util.Locale;

/** The words after a command, read from the left. A missing or malformed one is a syntax error. */
final class GtpArguments {
    private final List<String> words;
    private int next;

    GtpArguments(List<String> words) {
        this.words = words;
    }

    int remaining() {
        return words.size() - next;
    }

    /** Returns whether the next word, in lower case, matches a regular expression. */
    boolean nextMatches(String regex) {
        return remaining() > 0 && words.get(next).toLowerCase(Locale.ROOT).matches(regex);
    }

    String word() {
        if (remaining() == 0) {
            throw GtpError.syntax();
        }
        return words.get(next++);
    }

    String keyword() {
        return word().toLowerCase(Locale.ROOT);
    }

    Color color() {
        return switch (keyword()) {
            case "b", "black" -> Color.BLACK;
            case "w", "white" -> Color.WHITE;
            default -> throw GtpError.syntax();
        };
    }

    Vertex vertex() {
        try {
            return Vertex.parse(word());
        } catch (IllegalArgumentException malformed) {
            throw GtpError.syntax();
        }
    }

    /** Returns a whole number, or the nearest {@code int} to one that is too large. */
    int integer() {
        return (int) Double.parseDouble(matching("[+-]?[0-9]++"));
    }

    int count() {
        int count = integer();
        if (count < 0) {
            throw GtpError.syntax();
        }
        return count;
    }

    double number() {
        double number = Double.parseDouble(matching("[+-]?([0-9]++\\.?[0-9]*+|\\.[0-9]++)(e[+-]?[0-9]++)?"));
        if (!Double.isFinite(number)) {
            throw GtpError.syntax();
        }
        return number;
    }

    private String matching(String regex) {
        if (!nextMatches(regex)) {
            throw GtpError.syntax();
        }
        return word();
    }
}
