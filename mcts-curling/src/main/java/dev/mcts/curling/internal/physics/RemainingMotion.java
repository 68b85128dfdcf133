package dev.mcts.curling.internal.physics;

import java.util.function.DoubleUnaryOperator;

/** What a free stone has left to do, as functions of the time left until it stops. */
final class RemainingMotion {
    static final int STEPS_PER_SECOND = 32;

    /** A little more than a stone at {@link Body#MAX_SPEED} takes to stop. */
    static final int MAX_TIME = 70;

    static final int ROWS = MAX_TIME * STEPS_PER_SECOND + 1;

    private static final int SUBSTEPS = 8;
    private static final double[] SPEEDS = speeds();
    private static final double[] TURNING = integrate(speed -> Ice.curlRate(speed, StrictMath::pow));
    private static final InterpolationTable SPEED = new InterpolationTable(SPEEDS, STEPS_PER_SECOND);
    private static final InterpolationTable SPIN_LOSS =
            new InterpolationTable(integrate(Ice::spinLossRate), STEPS_PER_SECOND);
    private static final InterpolationTable TIME_BY_SPEED =
            InterpolationTable.of(InterpolationTable.inverse(SPEED::at, MAX_TIME), SPEEDS[ROWS - 1], 256);
    private static final InterpolationTable TIME_BY_SPIN_LOSS =
            InterpolationTable.of(InterpolationTable.inverse(SPIN_LOSS::at, MAX_TIME), Body.RELEASE_SPIN, 256);

    private RemainingMotion() {}

    static double speedOfRow(int row) {
        return SPEEDS[row];
    }

    /** Returns the angle through which a spinning stone will still turn. */
    static double turningOfRow(int row) {
        return TURNING[row];
    }

    static double timeAtSpeed(double speed) {
        return TIME_BY_SPEED.at(speed);
    }

    /** Returns how much spin the ice can still take away. */
    static double spinLoss(double timeLeft) {
        return SPIN_LOSS.at(timeLeft);
    }

    static double timeAtSpinLoss(double spinLoss) {
        return TIME_BY_SPIN_LOSS.at(spinLoss);
    }

    private static double[] speeds() {
        double[] speeds = new double[ROWS];
        double step = 1.0 / (STEPS_PER_SECOND * SUBSTEPS);
        for (int row = 1; row < ROWS; row++) {
            double speed = speeds[row - 1];
            for (int substep = 0; substep < SUBSTEPS; substep++) {
                speed += step * Ice.deceleration(speed + step / 2 * Ice.deceleration(speed));
            }
            speeds[row] = speed;
        }
        return speeds;
    }

    /**
     * Integrates a rate over time. The variable is the fifth root of the speed, in which the curl has no pole. The first
     * row is still rough, but its error shifts all the others alike, and a path depends only on their differences.
     */
    private static double[] integrate(DoubleUnaryOperator rateAtSpeed) {
        double[] totals = new double[ROWS];
        double from = 0;
        for (int row = 1; row < ROWS; row++) {
            double to = StrictMath.pow(SPEEDS[row], 0.2);
            double root = (from + to) / 2;
            double fourth = root * root * root * root;
            double speed = fourth * root;
            double duration = 5 * fourth * (to - from) / Ice.deceleration(speed);
            totals[row] = totals[row - 1] + rateAtSpeed.applyAsDouble(speed) * duration;
            from = to;
        }
        return totals;
    }
}
