package dev.mcts.testkit.internal;

import org.jspecify.annotations.Nullable;

/** Stands in for a value that need not have {@code equals}, and compares by what the value holds. */
final class StructuralValue {
    private final Object value;
    private final long fingerprint;

    StructuralValue(Object value) {
        this.value = value;
        this.fingerprint = Fingerprint.of(value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StructuralValue that && fingerprint == that.fingerprint;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(fingerprint);
    }

    @Override
    public String toString() {
        return Text.of(value);
    }
}
