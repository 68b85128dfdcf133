package dev.mcts.core.internal.walk;

import dev.mcts.api.internal.Checks;
import dev.mcts.core.spi.PortableMath;

/** After {@code n} visits, one more alternative is due while there are fewer than {@code factor * (n + 1)^exponent}. */
public final class ProgressiveWidening {
    /** Keeps a whole number, such as 16^0.25, from counting as a little more. */
    private static final double ROUNDING = 1e-11;

    private final double logFactor;
    private final double exponent;

    /** Checks a user's numbers for the setting of this name. */
    public ProgressiveWidening(String setting, double factor, double exponent) {
        logFactor = StrictMath.log(Checks.positive(setting + "'s factor", factor));
        this.exponent = Checks.fraction(setting + "'s exponent", exponent);
    }

    public boolean isDue(int alternatives, int visits) {
        return alternatives == 0
                || PortableMath.log(alternatives) + ROUNDING < logFactor + exponent * PortableMath.log(visits + 1.0);
    }
}
