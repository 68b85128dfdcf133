package dev.mcts.testkit.internal;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shows users' values in messages. */
final class Text {
    private static final int MAX_LENGTH = 1_000;
    private static final int MAX_DEPTH = 3;

    private Text() {}

    static String of(@Nullable Object value) {
        if (value == null) {
            return "null";
        }
        try {
            String text = show(value, 0);
            return text.length() <= MAX_LENGTH ? text : text.substring(0, MAX_LENGTH) + "...";
        } catch (RuntimeException | StackOverflowError failure) {
            // A broken toString must not hide the breach that is being reported.
            return "<" + value.getClass().getName() + ", whose toString throws>";
        }
    }

    static String call(String method, Object... arguments) {
        return Arrays.stream(arguments).map(Text::of).collect(joining(", ", method + "(", ")"));
    }

    /** Spells out arrays and objects without a {@code toString}, whose identity hashes would tell the user nothing. */
    private static String show(@Nullable Object value, int depth) {
        if (value == null || Overrides.method(value.getClass(), Object.class, "toString")) {
            return String.valueOf(value);
        } else if (depth > MAX_DEPTH) {
            return "...";
        } else if (value.getClass().isArray()) {
            return IntStream.range(0, Math.min(MAX_LENGTH, Array.getLength(value)))
                    .mapToObj(i -> show(Array.get(value, i), depth + 1))
                    .collect(joining(", ", "[", "]"));
        }
        return Fingerprint.fieldsOf(value).stream()
                .map(field -> field.getName() + "=" + show(Fingerprint.read(field, value), depth + 1))
                .collect(joining(", ", value.getClass().getSimpleName() + "[", "]"));
    }
}
