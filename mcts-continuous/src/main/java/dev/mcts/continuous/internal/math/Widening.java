package dev.mcts.continuous.internal.math;

import dev.mcts.api.internal.Checks;

/** Progressive widening: {@code n} visits allow {@code ceil(factor * n^exponent)} alternatives. */
public record Widening(double factor, double exponent) {
    /** Keeps a whole number, such as 16^0.25, from being rounded up to the next one. */
    private static final double JUST_UNDER_ONE = 1 - 1e-11;

    /** Checks a user's numbers for the setting of this name. */
    public static Widening checked(String setting, double factor, double exponent) {
        return new Widening(
                Checks.positive("the factor of " + setting, factor),
                Checks.fraction("the exponent of " + setting, exponent));
    }

    /** Returns how many alternatives are allowed, at least 1, for at least one visit. */
    public int limit(double visits) {
        return (int) Math.ceil(factor * Powers.pow(visits, exponent) * JUST_UNDER_ONE);
    }
}
