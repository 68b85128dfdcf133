package dev.mcts.examples.programs.demo;

import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Policy;
import dev.mcts.examples.problems.MountainCar;
import dev.mcts.examples.problems.MountainCar.Car;
import dev.mcts.examples.programs.cli.PlannerName;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A hard case for any planner: only arriving shows progress, so a search must first stumble on the goal. */
@Command(name = "mountain-car", description = "Rocks a weak car out of a valley.")
public final class MountainCarCommand extends EpisodeCommand<Car, Double> {
    @Option(names = "--continuous", description = "Plays the form with any push from -1 to 1 and a prize at the top.")
    private boolean continuous;

    public MountainCarCommand() {
        super(PlannerName.STATE_TREE, /* simulations= */ 100, /* horizon= */ null);
    }

    @Override
    protected ContinuousMdp<Car, Double> problem() {
        return continuous ? MountainCar.CONTINUOUS : MountainCar.DISCRETE;
    }

    @Override
    protected Car start(UniformRandomProvider rng) {
        return MountainCar.randomStart(rng);
    }

    @Override
    protected List<String> coordinateNames() {
        return List.of("position", "speed");
    }

    @Override
    protected Policy<Car, Double> rule() {
        return (car, rng) -> MountainCar.rock(car);
    }
}
