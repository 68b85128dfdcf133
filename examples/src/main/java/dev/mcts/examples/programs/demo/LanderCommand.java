package dev.mcts.examples.programs.demo;

import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Policy;
import dev.mcts.examples.problems.Lander;
import dev.mcts.examples.problems.Lander.Flight;
import dev.mcts.examples.programs.cli.PlannerName;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import picocli.CommandLine.Command;

/** Runs the planners with their defaults, none of which was chosen on this problem. */
@Command(name = "lander", description = "Lands softly with an unsteady engine.")
public final class LanderCommand extends EpisodeCommand<Flight, Double> {

    public LanderCommand() {
        super(PlannerName.STATE_TREE, /* simulations= */ 300, /* horizon= */ null);
    }

    @Override
    protected ContinuousMdp<Flight, Double> problem() {
        return new Lander();
    }

    @Override
    protected Flight start(UniformRandomProvider rng) {
        return Lander.START;
    }

    @Override
    protected List<String> coordinateNames() {
        return List.of("height", "speed");
    }

    @Override
    protected Policy<Flight, Double> rule() {
        return (flight, rng) -> Lander.autopilot(flight);
    }
}
