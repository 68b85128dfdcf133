package dev.mcts.testkit.internal;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Hashes what an object holds, by reflection, without trusting its {@code equals}.
 *
 * <p>Wherever it cannot or should not look, it errs towards "the same": it passes over transient fields, enclosing
 * instances, the classes of {@code java.util.concurrent}, and whatever lies past its limits of depth and size. A class
 * whose fields are closed to reflection is represented by its {@code hashCode}, if it has one of its own.
 */
final class Fingerprint {
    private static final int MAX_DEPTH = 12;
    private static final int MAX_VALUES = 20_000;

    private static final ClassValue<Layout> LAYOUTS = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            return Layout.of(type);
        }
    };

    private final IdentityHashMap<Object, Long> known = new IdentityHashMap<>(4);
    private int valuesLeft = MAX_VALUES;

    private Fingerprint() {}

    static long of(Object value) {
        return new Fingerprint().hash(value, 0);
    }

    /** Returns the hash of a part of {@code owner}, without following references back to the owner. */
    static long ofPart(Object part, Object owner) {
        Fingerprint fingerprint = new Fingerprint();
        fingerprint.known.put(owner, 0L);
        return fingerprint.hash(part, 1);
    }

    /** Returns the fields that make up an object, or none if it is read in some other way. */
    static List<Field> fieldsOf(Object value) {
        return LAYOUTS.get(value.getClass()).fields();
    }

    static @Nullable Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(field + " was made accessible", impossible);
        }
    }

    private long hash(@Nullable Object value, int depth) {
        if (value == null || depth > MAX_DEPTH || --valuesLeft < 0) {
            return 0;
        } else if (value instanceof Double || value instanceof Float) {
            return mix(1, Double.doubleToLongBits(((Number) value).doubleValue()));
        } else if (value instanceof Integer || value instanceof Long) {
            return mix(2, ((Number) value).longValue());
        } else if (value instanceof Enum<?> constant) {
            return mix(3, constant.name().hashCode());
        } else if (value instanceof Boolean || value instanceof Character) {
            return mix(4, value.hashCode());
        }
        // A cycle finds the 0; a second path to the same object finds its hash.
        Long earlier = known.putIfAbsent(value, 0L);
        if (earlier != null) {
            return earlier;
        }
        long hash = contents(value, depth + 1);
        known.put(value, hash);
        return hash;
    }

    private long contents(Object value, int depth) {
        Layout layout = LAYOUTS.get(value.getClass());
        if (layout.isConcurrent()) {
            return 0;
        } else if (value instanceof CharSequence text) {
            return sequence(text.length(), text::charAt);
        } else if (value.getClass().isArray()) {
            return array(value, depth);
        } else if (value instanceof Collection<?> elements) {
            return collection(elements, depth);
        } else if (value instanceof Map<?, ?> map) {
            return collection(map.entrySet(), depth);
        } else if (value instanceof Map.Entry<?, ?> entry) {
            return mix(mix(5, hash(entry.getKey(), depth)), hash(entry.getValue(), depth));
        } else if (value instanceof Optional<?> optional) {
            return hash(optional.orElse(null), depth);
        }
        long hash = mix(value.getClass().getName().hashCode(), layout.usesHashCode() ? value.hashCode() : 0);
        for (Field field : layout.fields()) {
            hash = mix(hash, hash(read(field, value), depth));
        }
        return hash;
    }

    private long array(Object array, int depth) {
        if (array instanceof int[] ints) {
            return sequence(ints.length, i -> ints[i]);
        } else if (array instanceof long[] longs) {
            return sequence(longs.length, i -> longs[i]);
        } else if (array instanceof short[] shorts) {
            return sequence(shorts.length, i -> shorts[i]);
        } else if (array instanceof byte[] bytes) {
            return sequence(bytes.length, i -> bytes[i]);
        }
        return sequence(Array.getLength(array), i -> hash(Array.get(array, i), depth));
    }

    private long sequence(int length, IntToLongFunction element) {
        long hash = mix(6, length);
        for (int i = 0; i < length && --valuesLeft >= 0; i++) {
            hash = mix(hash, element.applyAsLong(i));
        }
        return hash;
    }

    private long collection(Collection<?> elements, int depth) {
        long hash = mix(7, elements.size());
        for (Object element : elements) {
            if (--valuesLeft < 0) {
                break;
            }
            long next = hash(element, depth);
            hash = elements instanceof Set ? hash + next : mix(hash, next);
        }
        return hash;
    }

    private static long mix(long hash, long value) {
        long mixed = (hash * 0x9E3779B97F4A7C15L + value) * 0xBF58476D1CE4E5B9L;
        return mixed ^ (mixed >>> 29);
    }

    private record Layout(List<Field> fields, boolean usesHashCode, boolean isConcurrent) {
        static Layout of(Class<?> type) {
            boolean concurrent = type.getName().startsWith("java.util.concurrent.");
            if (concurrent || Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type)) {
                return new Layout(List.of(), false, concurrent);
            }
            List<Field> fields = new ArrayList<>();
            for (Class<?> level = type; level != null; level = level.getSuperclass()) {
                for (Field field : level.getDeclaredFields()) {
                    if (Modifier.isStatic(field.getModifiers())) {
                        continue;
                    } else if (!field.trySetAccessible()) {
                        return new Layout(List.of(), Overrides.method(type, Object.class, "hashCode"), false);
                    }
                    if (!Modifier.isTransient(field.getModifiers())
                            && !field.getName().startsWith("this$")) {
                        fields.add(field);
                    }
                }
            }
            return new Layout(List.copyOf(fields), false, false);
        }
    }
}
