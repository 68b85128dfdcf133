package dev.mcts.curling.internal.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CurveTest {
    /** The values come from an independent integration of the model, in steps of 1/8192 s. */
    @ParameterizedTest
    @CsvSource({
        "0.5, 3.7901, 1.0968, 1.0965, 0",
        "1.0, 9.5905, 5.4906, 5.4880, 0.199",
        "2.4, 28.7348, 38.3310, 38.2899, 0.495",
        "4.0, 52.4138, 114.2471, 114.0619, 0.684"
    })
    void matchesTheModel(double speed, double time, double path, double chord, double spinLostAboveHalf) {
        double timeLeft = RemainingMotion.timeAtSpeed(speed);
        Body curling = Curve.CURLING.sample(timeLeft, new Body());

        assertThat(timeLeft).isCloseTo(time, within(2e-4));
        assertThat(curling.speed()).isCloseTo(speed, within(1e-5));
        assertThat(Curve.STRAIGHT.sample(timeLeft, new Body()).x).isCloseTo(path, within(5e-4));
        assertThat(Geometry.length(curling.x, curling.y)).isCloseTo(chord, within(5e-4));
        assertThat(RemainingMotion.spinLoss(timeLeft) - RemainingMotion.spinLoss(RemainingMotion.timeAtSpeed(0.5)))
                .isCloseTo(spinLostAboveHalf, within(1e-3));
    }

    @Test
    void noHeadingLeavesTheAxisByMoreThanTheTilt() {
        assertThat(RemainingMotion.turningOfRow(RemainingMotion.ROWS - 1)).isLessThan(2 * Curve.TILT);
    }

    @Test
    void noArcBulgesMoreThanGlidesAllow() {
        double worst = 0;
        for (double from = 0.01; from < RemainingMotion.MAX_TIME; from *= 1.1) {
            Body start = Curve.CURLING.sample(from, new Body());
            for (double to = 0; to < 0.9 * from; to += from / 20) {
                Body end = Curve.CURLING.sample(to, new Body());
                double dx = end.x - start.x;
                double dy = end.y - start.y;
                for (double time = to; time < from; time += from / 50) {
                    Body point = Curve.CURLING.sample(time, new Body());
                    double bulge = Math.abs((point.x - start.x) * dy - (point.y - start.y) * dx) / (dx * dx + dy * dy);
                    worst = Math.max(worst, bulge);
                }
            }
        }
        assertThat(worst).isBetween(0.01, Glide.MAX_BULGE);
    }
}
