package dev.mcts.examples.problems;

import static dev.mcts.testkit.MctsAssertions.assertThatMdp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.core.Comparison;
import dev.mcts.core.Episodes;
import dev.mcts.examples.problems.MountainCar.Car;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MountainCarTest {
    @ParameterizedTest
    @EnumSource
    void obeysTheContract(MountainCar form) {
        assertThatMdp(form).obeysContractFrom(new Car(-0.5, 0, 0));
    }

    @ParameterizedTest
    @CsvSource({"DISCRETE, -200, -130", "CONTINUOUS, -99.9, 88"})
    void rockingArrivesWhereFullPowerDoesNot(MountainCar form, double neverArriving, double arriving) {
        Comparison comparison = Episodes.withRandomStarts(form, MountainCar::randomStart)
                .policy("full power", (car, rng) -> 1.0)
                .policy("rock", (car, rng) -> MountainCar.rock(car))
                .play();

        assertThat(comparison.meanReturn("full power").mean()).isBetween(neverArriving - 1e-9, neverArriving + 1e-9);
        assertThat(comparison.meanReturn("rock").mean()).isGreaterThan(arriving);
    }

    @Test
    void theLeftWallStopsTheCar() {
        assertThat(MountainCar.DISCRETE
                        .step(new Car(-1.19, -0.05, 0), -1.0, () -> 0)
                        .state())
                .isEqualTo(new Car(-1.2, 0, 1));
    }
}
