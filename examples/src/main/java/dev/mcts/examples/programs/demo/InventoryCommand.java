package dev.mcts.examples.programs.demo;

import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Policy;
import dev.mcts.examples.problems.Inventory;
import dev.mcts.examples.programs.cli.PlannerName;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import picocli.CommandLine.Command;

/** Starts with an empty tank. The same stocks come round again, so the state tree can use what it has learned. */
@Command(name = "inventory", description = "Orders stock under random demand, with a fixed cost for each delivery.")
public final class InventoryCommand extends EpisodeCommand<Double, Double> {

    public InventoryCommand() {
        super(PlannerName.STATE_TREE, /* simulations= */ 30, /* horizon= */ 40);
    }

    @Override
    protected ContinuousMdp<Double, Double> problem() {
        return new Inventory();
    }

    @Override
    protected Double start(UniformRandomProvider rng) {
        return 0.0;
    }

    @Override
    protected List<String> coordinateNames() {
        return List.of("stock");
    }

    @Override
    protected Policy<Double, Double> rule() {
        return (stock, rng) -> Inventory.reorder(stock);
    }
}
