package dev.mcts.curling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NoiseTest {
    @Test
    void capsTheSpeedAndThenAddsIndependentNormalErrors() {
        var rng = Positions.rng(4);
        List<Shot> shots = Stream.generate(() -> Noise.STANDARD.perturb(Shot.of(0, 4.5, Turn.CW), rng))
                .limit(20_000)
                .toList();
        ToDoubleFunction<Shot> speed = shot -> (shot.speed() - 4) / 0.0076;
        ToDoubleFunction<Shot> heading = shot -> Math.atan2(shot.vx(), shot.vy()) / 0.0018;

        for (ToDoubleFunction<Shot> error : List.of(speed, heading)) {
            assertThat(mean(shots, error)).isCloseTo(0, within(0.04));
            assertThat(mean(shots, shot -> Math.pow(error.applyAsDouble(shot), 2)))
                    .isCloseTo(1, within(0.05));
            assertThat(mean(shots, shot -> Math.pow(error.applyAsDouble(shot), 4)))
                    .isCloseTo(3, within(0.35));
        }
        assertThat(mean(shots, shot -> speed.applyAsDouble(shot) * heading.applyAsDouble(shot)))
                .isCloseTo(0, within(0.04));
        assertThat(shots).allMatch(shot -> shot.turn() == Turn.CW);
    }

    @Test
    void similarityIsTheDensityOfTheErrors() {
        Shot intended = Shot.of(0, 3, Turn.CW);
        Shot oneDeviationEach = Shot.of(3.0076 * Math.sin(0.0018), 3.0076 * Math.cos(0.0018), Turn.CW);
        for (Noise noise : List.of(Noise.STANDARD, Noise.NONE)) {
            assertThat(noise.similarity(intended, intended)).isOne();
            assertThat(noise.similarity(intended, oneDeviationEach)).isCloseTo(Math.exp(-1), within(1e-5));
            assertThat(noise.similarity(intended, Shot.of(0, 3, Turn.CCW))).isZero();
            assertThat(noise.similarity(intended, Shot.of(0, -3, Turn.CW))).isZero();
        }
    }

    private static double mean(List<Shot> shots, ToDoubleFunction<Shot> value) {
        return shots.stream().mapToDouble(value).average().orElseThrow();
    }
}
