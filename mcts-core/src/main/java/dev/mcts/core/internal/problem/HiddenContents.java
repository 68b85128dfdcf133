package dev.mcts.core.internal.problem;

import dev.mcts.api.internal.ObjectGraph;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what a state's hash code may miss: its arrays, and the fields of a class that has no hash code of its own. */
public final class HiddenContents {
    private static final int MOST_DEPTH = 2;

    private HiddenContents() {}

    /** Returns a hash of each such part. A plain value has none, and nor has one that is closed to reflection. */
    public static List<Integer> of(Object state) {
        List<Integer> hashes = new ArrayList<>();
        collect(state, 0, hashes);
        return hashes;
    }

    private static void collect(@Nullable Object value, int depth, List<Integer> hashes) {
        if (value == null || value instanceof Enum<?> || depth > MOST_DEPTH) {
            return;
        } else if (value.getClass().isArray()) {
            hashes.add(hash(value));
        } else if (value instanceof Record) {
            fieldsOf(value).forEach(part -> collect(part, depth + 1, hashes));
        } else if (value.hashCode() == System.identityHashCode(value)) {
            fieldsOf(value).forEach(part -> hashes.add(hash(part)));
        }
    }

    private static int hash(@Nullable Object part) {
        return Arrays.deepHashCode(new Object[] {part});
    }

    private static List<@Nullable Object> fieldsOf(Object value) {
        List<@Nullable Object> parts = new ArrayList<>();
        for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0 && ObjectGraph.open(field)) {
                    parts.add(ObjectGraph.read(field, value));
                }
            }
        }
        return parts;
    }
}
