package dev.mcts.examples.programs.curling;

import static java.util.stream.Collectors.joining;

import dev.mcts.curling.Stone;
import dev.mcts.curling.Turn;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Stones and shots as text. Whatever cannot be read is an {@link IllegalArgumentException} that quotes it. */
final class Notation {
    static final String NONE = "-";

    private static final Pattern STONE = Pattern.compile("([^:,]*):([^:,]*),([^:,]*)");
    // Alone, parseDouble would also take NaN, hexadecimal and a trailing letter.
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    private static final char MINUS_SIGN = '\u2212';
    private static final int DECIMALS = 4;
    private static final int MAX_QUOTED = 60;

    private Notation() {}

    /** Reads {@code slot:x,y} joined by semicolons, or a dash or nothing for an empty sheet. */
    static List<Stone> stones(String text) {
        return Arrays.stream(text.split(";", -1))
                .map(Notation::trim)
                .filter(stone -> !stone.isEmpty() && !stone.equals(NONE))
                .map(Notation::stone)
                .toList();
    }

    static String format(List<Stone> stones) {
        return stones.isEmpty()
                ? NONE
                : stones.stream()
                        .map(stone -> stone.slot() + ":" + rounded(stone.x()) + "," + rounded(stone.y()))
                        .collect(joining(";"));
    }

    static String format(Turn turn) {
        return turn.name().toLowerCase(Locale.ROOT);
    }

    static Turn turn(String text) {
        return Arrays.stream(Turn.values())
                .filter(turn -> turn.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("turn must be cw or ccw, but was " + quoted(text)));
    }

    static double number(String name, String text) {
        double number = parse(text);
        if (Double.isNaN(number)) {
            throw new IllegalArgumentException(name + " must be a number such as 2.4, but was " + quoted(text));
        }
        return number;
    }

    static int wholeNumber(String name, String text) {
        double number = parse(text);
        if (number != (int) number) {
            throw new IllegalArgumentException(name + " must be a small whole number, but was " + quoted(text));
        }
        return (int) number;
    }

    /** Unlike {@code strip}, it also drops the no-break spaces that come with pasted text. */
    static String trim(String text) {
        return text.replace('\u00a0', ' ').strip();
    }

    static String quoted(String text) {
        return "'" + shortened(text) + "'";
    }

    /** Returns others' text in a form that is fit for a message on a terminal. */
    static String shortened(String text) {
        return (text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text).replaceAll("\\p{Cc}", "?");
    }

    /** Returns NaN for anything but a number. A comma is a decimal one, since nothing in curling reaches a thousand. */
    private static double parse(String text) {
        String plain = trim(text).replace(',', '.').replace(MINUS_SIGN, '-');
        return NUMBER.matcher(plain).matches() ? Double.parseDouble(plain) : Double.NaN;
    }

    private static Stone stone(String text) {
        Matcher parts = STONE.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "a stone must be slot:x,y such as 0:0.1,38.4, with ';' between stones, but was " + quoted(text));
        }
        return new Stone(
                wholeNumber("a stone's slot", parts.group(1)),
                number("a stone's x", parts.group(2)),
                number("a stone's y", parts.group(3)));
    }

    private static String rounded(double metres) {
        return BigDecimal.valueOf(metres)
                .setScale(DECIMALS, RoundingMode.HALF_EVEN)
                .toPlainString();
    }
}
