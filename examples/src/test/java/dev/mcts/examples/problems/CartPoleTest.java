package dev.mcts.examples.problems;

import static dev.mcts.testkit.MctsAssertions.assertThatMdp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.core.Comparison;
import dev.mcts.core.Episodes;
import dev.mcts.examples.problems.CartPole.Cart;
import dev.mcts.examples.problems.CartPole.Push;
import org.junit.jupiter.api.Test;

class CartPoleTest {
    private static final Cart AT_REST = new Cart(0, 0, 0, 0, 0);

    private final CartPole cartPole = new CartPole();

    @Test
    void obeysTheContract() {
        assertThatMdp(cartPole).obeysContractFrom(AT_REST);
    }

    /** At rest the accelerations work out to 400/41 for the cart and -600/41 for the pole. */
    @Test
    void aPushTipsThePoleTheOtherWay() {
        Cart next = cartPole.step(AT_REST, Push.RIGHT, () -> 0).state();

        assertThat(cartPole.coordinates(next))
                .containsExactly(new double[] {0, 8.0 / 41, 0, -12.0 / 41}, within(1e-12));
    }

    @Test
    void paysForEachStepUntilThePoleFallsOrTimeIsUp() {
        Comparison comparison = Episodes.withRandomStarts(cartPole, CartPole::randomStart)
                .count(20)
                .policy("left", (cart, rng) -> Push.LEFT)
                .policy("balance", (cart, rng) -> CartPole.balance(cart))
                .play();

        assertThat(comparison.meanReturn("left").mean()).isBetween(8.0, 11.0);
        assertThat(comparison.returns("balance")).containsOnly(500);
    }
}
