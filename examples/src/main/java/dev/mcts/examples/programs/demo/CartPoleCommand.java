package dev.mcts.examples.programs.demo;

import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Policy;
import dev.mcts.examples.problems.CartPole;
import dev.mcts.examples.problems.CartPole.Cart;
import dev.mcts.examples.problems.CartPole.Push;
import dev.mcts.examples.programs.cli.PlannerName;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import picocli.CommandLine.Command;

/** Looks one second ahead, which is longer than the pole stays up under random pushes. */
@Command(name = "cart-pole", description = "Balances a pole on a cart.")
public final class CartPoleCommand extends EpisodeCommand<Cart, Push> {

    public CartPoleCommand() {
        super(PlannerName.UCT, /* simulations= */ 100, /* horizon= */ 50);
    }

    @Override
    protected ContinuousMdp<Cart, Push> problem() {
        return new CartPole();
    }

    @Override
    protected Cart start(UniformRandomProvider rng) {
        return CartPole.randomStart(rng);
    }

    @Override
    protected List<String> coordinateNames() {
        return List.of("position", "speed", "angle", "spin");
    }

    @Override
    protected Policy<Cart, Push> rule() {
        return (cart, rng) -> CartPole.balance(cart);
    }
}
