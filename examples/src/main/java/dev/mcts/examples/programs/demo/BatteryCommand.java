package dev.mcts.examples.programs.demo;

import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Policy;
import dev.mcts.examples.problems.Battery;
import dev.mcts.examples.problems.Battery.Market;
import dev.mcts.examples.problems.Battery.Trade;
import dev.mcts.examples.programs.cli.PlannerName;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import picocli.CommandLine.Command;

/** Runs the planners with their defaults, none of which was chosen on this problem. */
@Command(name = "battery", description = "Trades electricity for a day at random prices.")
public final class BatteryCommand extends EpisodeCommand<Market, Trade> {

    public BatteryCommand() {
        super(PlannerName.STATE_TREE, /* simulations= */ 300, /* horizon= */ null);
    }

    @Override
    protected ContinuousMdp<Market, Trade> problem() {
        return new Battery();
    }

    @Override
    protected Market start(UniformRandomProvider rng) {
        return Battery.START;
    }

    @Override
    protected List<String> coordinateNames() {
        return List.of("charge", "surcharge");
    }

    @Override
    protected Policy<Market, Trade> rule() {
        return (market, rng) -> Battery.timetable(market);
    }
}
