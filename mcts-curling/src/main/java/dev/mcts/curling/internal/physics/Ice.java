package dev.mcts.curling.internal.physics;

import java.util.function.DoubleBinaryOperator;

/** The FCV1 model of a free stone: three rates that depend on its speed alone. */
final class Ice {
    /** No stone's velocity changes faster than this, in m/s². */
    static final double MAX_ACCELERATION = 0.38;

    private static final double GRAVITY = 9.80665;

    private Ice() {}

    static double deceleration(double speed) {
        return GRAVITY * (0.00200985 / (speed + 0.06385782) + 0.00626286);
    }

    /**
     * Returns how fast a spinning stone's heading turns, however fast it spins.
     *
     * @param pow {@code StrictMath}'s to get the same bits on every JVM, or {@code Math}'s to be quick
     */
    static double curlRate(double speed, DoubleBinaryOperator pow) {
        return 0.00820 * pow.applyAsDouble(speed, -0.8);
    }

    static double spinLossRate(double speed) {
        return 0.025 / Math.max(speed, 0.001);
    }
}
