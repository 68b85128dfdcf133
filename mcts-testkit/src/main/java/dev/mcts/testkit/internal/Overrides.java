package dev.mcts.testkit.internal;

/** Tells a user's own method from an inherited one. */
final class Overrides {
    private Overrides() {}

    /** Returns whether {@code type} overrides a public method of {@code base}, given by its erased signature. */
    static boolean method(Class<?> type, Class<?> base, String name, Class<?>... parameters) {
        try {
            return type.getMethod(name, parameters).getDeclaringClass() != base;
        } catch (NoSuchMethodException missing) {
            throw new IllegalArgumentException(base + " has no method " + name, missing);
        }
    }
}
