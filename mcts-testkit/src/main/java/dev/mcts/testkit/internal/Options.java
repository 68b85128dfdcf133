package dev.mcts.testkit.internal;

import java.time.Duration;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/** How hard to look, and which optional laws apply. The assertion that owns it documents and checks each value. */
public final class Options {
    public long seed;
    public int steps = 5_000;
    public Duration timeout = Duration.ofSeconds(10);
    public OptionalInt endWithin = OptionalInt.empty();
    public OptionalDouble payoffSum = OptionalDouble.empty();
    public boolean insideBounds;
    public boolean threadSafe;
    public boolean cutOffsAllowed;
}
