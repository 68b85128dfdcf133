package dev.mcts.examples.problems;

import static dev.mcts.testkit.MctsAssertions.assertThatMdp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.Step;
import dev.mcts.examples.problems.Pendulum.Swing;
import org.junit.jupiter.api.Test;

class PendulumTest {
    @Test
    void obeysTheContract() {
        assertThatMdp(Pendulum.THREE_TORQUES).obeysContractFrom(new Swing(3, 0, 0));
        assertThatMdp(Pendulum.ANY_TORQUE).obeysContractFrom(new Swing(3, 0, 0));
    }

    @Test
    void chargesForTheStateBeforeTheStep() {
        Step<Swing> step = Pendulum.THREE_TORQUES.step(new Swing(Math.PI / 2, 1, 0), -2.0, () -> 0);

        assertThat(step.reward()).isCloseTo(-(2.467401 + 0.1 + 0.004), within(1e-6));
        assertThat(step.state().speed()).isCloseTo(1.45, within(1e-12));
        assertThat(step.state().angle()).isCloseTo(Math.PI / 2 + 0.0725, within(1e-12));
    }

    @Test
    void limitsTheSpeedAndWrapsTheAngle() {
        Swing next =
                Pendulum.THREE_TORQUES.step(new Swing(3, 8, 0), 2.0, () -> 0).state();

        assertThat(next.speed()).isEqualTo(8);
        assertThat(next.angle()).isCloseTo(3.4 - 2 * Math.PI, within(1e-12));
    }
}
