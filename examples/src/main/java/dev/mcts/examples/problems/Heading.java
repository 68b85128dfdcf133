package dev.mcts.examples.problems;

import java.util.Locale;

/** A direction of travel as a unit vector, so that a step needs no trigonometry. */
public record Heading(double east, double north) {
    /** Returns the heading at this angle, anticlockwise from east. */
    public static Heading ofDegrees(double degrees) {
        double radians = Math.toRadians(degrees);
        // StrictMath gives the same bits on every JVM, so a seed gives the same episode.
        return new Heading(StrictMath.cos(radians), StrictMath.sin(radians));
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT, "%d degrees", Math.floorMod(Math.round(Math.toDegrees(Math.atan2(north, east))), 360));
    }
}
