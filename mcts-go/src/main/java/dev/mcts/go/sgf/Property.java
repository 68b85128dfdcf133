package dev.mcts.go.sgf;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A name and its values, with escapes removed, and what the standard says about each name. */
record Property(String name, List<Value> values) {
    private static final Set<String> COMPOSED = Set.of(
            "AP", "AR", "FG", "LB", "LN", "SZ", "AB", "AW", "AE", "CR", "DD", "MA", "SL", "SQ", "TR", "TB", "TW", "VW");
    private static final Set<String> SIMPLE_TEXT = Set.of(
            "AN", "AP", "BR", "BT", "CP", "DT", "EV", "FG", "GN", "LB", "N", "ON", "OT", "PB", "PC", "PW", "RE", "RO",
            "RU", "SO", "US", "WR", "WT");

    /** One value, which has a second half if it is composed. */
    record Value(String first, @Nullable String second) {
        String text() {
            return second == null ? first : first + ":" + second;
        }

        List<String> halves() {
            return second == null ? List.of(first) : List.of(first, second);
        }
    }

    static List<Property> listOf(Map<String, List<Value>> values) {
        List<Property> properties = new ArrayList<>(values.size());
        values.forEach((name, list) -> properties.add(new Property(name, List.copyOf(list))));
        return List.copyOf(properties);
    }

    /** Returns whether an unescaped colon splits a value of this property. */
    static boolean isComposed(String name) {
        return COMPOSED.contains(name);
    }

    /** Returns whether a property describes the file and not the game. The writer sets those itself. */
    static boolean describesFile(String name) {
        return name.equals("CA") || name.equals("FF");
    }

    /** Returns how many characters the line break at an index takes: LF, CR, CRLF and LFCR are one break each. */
    static int lineBreakLength(CharSequence text, int index) {
        char first = text.charAt(index);
        if (first != '\n' && first != '\r') {
            return 0;
        }
        return index + 1 < text.length() && text.charAt(index + 1) == '\n' + '\r' - first ? 2 : 1;
    }

    /** Returns what a line break becomes in a property. */
    static char lineBreakIn(String name) {
        return SIMPLE_TEXT.contains(name) ? ' ' : '\n';
    }

    /** Returns a space for white space other than a line break, and otherwise the character. */
    static char spaced(char c) {
        return c == '\t' || c == '\f' || c == 0x0B ? ' ' : c;
    }

    /** Returns text as it would be read back from a file. */
    static String normalized(String name, String text) {
        StringBuilder result = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            int lineBreak = lineBreakLength(text, i);
            int codePoint = text.codePointAt(i);
            if (lineBreak > 0) {
                result.append(lineBreakIn(name));
            } else if (Character.isSupplementaryCodePoint(codePoint)) {
                result.appendCodePoint(codePoint);
            } else {
                result.append(Character.isSurrogate(text.charAt(i)) ? '\uFFFD' : spaced(text.charAt(i)));
            }
            i += Math.max(lineBreak, Character.charCount(codePoint));
        }
        return result.toString();
    }
}
