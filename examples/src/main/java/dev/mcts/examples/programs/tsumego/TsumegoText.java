package dev.mcts.examples.programs.tsumego;

import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.go.Color;
import dev.mcts.proofnumber.Algorithm;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** How the life-and-death commands spell things. */
final class TsumegoText {
    private TsumegoText() {}

    /** Returns a constant as users type it: {@code df-pn} for {@code DF_PN}. */
    static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static String side(Color color) {
        return color == Color.BLACK ? "Black" : "White";
    }

    static Algorithm algorithm(String typed) {
        String letters = typed.toLowerCase(Locale.ROOT).replace("*", "star").replaceAll("[-_]", "");
        List<String> names = Stream.of(Algorithm.values()).map(TsumegoText::of).toList();
        return Stream.of(Algorithm.values())
                .filter(algorithm -> of(algorithm).replace("-", "").equals(letters))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "--algorithm must be one of " + String.join(", ", names) + ", but was " + typed));
    }
}
