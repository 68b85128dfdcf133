package dev.mcts.api.internal;

import java.lang.ref.SoftReference;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Looks inside users' objects, which need have no {@code equals} and tell no size. It reads arrays, collections, maps and
 * whatever fields are open to reflection.
 */
public final class ObjectGraph {
    private static final int HEADER_BYTES = 16;
    private static final int FIELD_BYTES = 8;
    private static final int ENTRY_BYTES = 24;
    /** Past so many objects a walk gives up, lest a state that points at the whole program be read whole. */
    private static final int MOST_OBJECTS = 100_000;

    private static final int MOST_HASHED = 1024;

    private record Pair(@Nullable Object first, @Nullable Object second) {}

    /** The instance fields of a class, or nothing if one is closed. */
    private record Fields(Class<?> type, Optional<List<Field>> open) {}

    /** By name and softly, so that no class loader is kept alive. Android 13 has no {@code ClassValue}. */
    private static final Map<String, SoftReference<Fields>> FIELDS = new ConcurrentHashMap<>();

    private ObjectGraph() {}

    /** Returns how many bytes an object holds that another one does not share. It errs on the high side. */
    public static long bytesBeyond(Object shared, Object object) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        bytes(shared, seen);
        return bytes(object, seen);
    }

    /** Returns whether two objects hold the same, field by field. Only parts that cannot be read are asked for equals. */
    @SuppressWarnings("ReferenceEquality") // Identity ends the walk at shared parts and on cycles.
    public static boolean haveSameContents(Object first, Object second) {
        IdentityHashMap<Object, Object> matched = new IdentityHashMap<>();
        Deque<Pair> pending = new ArrayDeque<>(List.of(new Pair(first, second)));
        while (!pending.isEmpty() && matched.size() < MOST_OBJECTS) {
            Pair pair = pending.pop();
            Object one = pair.first;
            Object other = pair.second;
            if (one == other || (one != null && other != null && matched.put(one, other) == other)) {
                continue;
            } else if (one == null || other == null) {
                return false;
            }
            List<@Nullable Object> parts = parts(one);
            List<@Nullable Object> otherParts = parts(other);
            boolean areAlike = one.getClass() == other.getClass() || (one instanceof List && other instanceof List);
            if (parts == null
                    ? !Objects.deepEquals(one, other)
                    : !areAlike || otherParts == null || parts.size() != otherParts.size()) {
                return false;
            }
            for (int index = 0; parts != null && otherParts != null && index < parts.size(); index++) {
                pending.add(new Pair(parts.get(index), otherParts.get(index)));
            }
        }
        return pending.isEmpty();
    }

    /** Returns a hash code on which objects with the same contents agree. It reads only the parts nearest the top. */
    public static int hashOfContents(Object object) {
        List<@Nullable Object> found = new ArrayList<>();
        found.add(object);
        int hash = 0;
        for (int index = 0; index < Math.min(found.size(), MOST_HASHED); index++) {
            Object next = found.get(index);
            List<@Nullable Object> parts = next == null ? null : parts(next);
            hash = 31 * hash + (parts == null ? Arrays.deepHashCode(new Object[] {next}) : parts.size());
            if (parts != null && found.size() < MOST_HASHED) {
                found.addAll(parts);
            }
        }
        return hash;
    }

    /** Returns whether a field can be read. The platform's own stay closed, since they need not hold an object's contents. */
    public static boolean open(Field field) {
        if (field.getDeclaringClass().getName().startsWith("java.")) {
            return false;
        }
        try {
            field.setAccessible(true);
            return true;
        } catch (RuntimeException closed) {
            return false;
        }
    }

    private static long bytes(Object start, Set<Object> seen) {
        long bytes = 0;
        Deque<Object> pending = new ArrayDeque<>(List.of(start));
        for (int left = MOST_OBJECTS; left > 0 && !pending.isEmpty(); left--) {
            Object object = pending.pop();
            if (seen.add(object)) {
                List<@Nullable Object> parts = parts(object);
                if (parts == null) {
                    bytes += HEADER_BYTES + opaqueBytes(object);
                } else {
                    boolean isHashed = object instanceof Map || object instanceof Set;
                    bytes += HEADER_BYTES + (long) parts.size() * (isHashed ? ENTRY_BYTES : FIELD_BYTES);
                    parts.stream().filter(Objects::nonNull).forEach(pending::add);
                }
            }
        }
        return bytes;
    }

    private static long opaqueBytes(Object object) {
        Class<?> element = object.getClass().getComponentType();
        if (element != null) {
            int each = element == long.class || element == double.class
                    ? 8
                    : element == byte.class || element == boolean.class ? 1 : 4;
            return (long) each * Array.getLength(object);
        }
        return object instanceof CharSequence text
                ? text.length()
                : object instanceof BitSet bits ? bits.size() / Byte.SIZE : FIELD_BYTES;
    }

    /** Returns what an object refers to, or null if it is a plain value, an array of primitives or closed. */
    private static @Nullable List<@Nullable Object> parts(Object object) {
        if (object instanceof Integer || object instanceof Boolean || object instanceof String) {
            return null;
        }
        List<@Nullable Object> parts = new ArrayList<>();
        Optional<List<Field>> fields = fieldsOf(object.getClass());
        if (object instanceof Object[] array) {
            Collections.addAll(parts, array);
        } else if (object.getClass().isArray() || object instanceof Enum<?>) {
            return null;
        } else if (fields.isPresent()) {
            fields.get().forEach(field -> parts.add(read(field, object)));
        } else if (object instanceof Collection<?> collection) {
            parts.addAll(collection);
        } else if (object instanceof Map<?, ?> map) {
            parts.addAll(map.keySet());
            parts.addAll(map.values());
        } else {
            return null;
        }
        return parts;
    }

    private static Optional<List<Field>> fieldsOf(Class<?> type) {
        SoftReference<Fields> known = FIELDS.get(type.getName());
        Fields fields = known == null ? null : known.get();
        if (fields == null || fields.type != type) {
            List<Field> all = new ArrayList<>();
            for (Class<?> level = type; level != null; level = level.getSuperclass()) {
                Collections.addAll(all, level.getDeclaredFields());
            }
            all.removeIf(field -> Modifier.isStatic(field.getModifiers()));
            fields = new Fields(type, all.stream().allMatch(ObjectGraph::open) ? Optional.of(all) : Optional.empty());
            FIELDS.put(type.getName(), new SoftReference<>(fields));
        }
        return fields.open;
    }

    /** Returns a field that has been made accessible. */
    public static @Nullable Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(field + " was made accessible", impossible);
        }
    }
}
