package dev.mcts.examples.programs.demo;

import dev.mcts.api.ContinuousMdp;
import dev.mcts.examples.problems.Pendulum;
import dev.mcts.examples.problems.Pendulum.Swing;
import dev.mcts.examples.programs.cli.PlannerName;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Every step's cost shows progress, so a second of foresight is enough. With no noise, plain UCT builds a deep tree. */
@Command(name = "pendulum", description = "Swings a pendulum upright.")
public final class PendulumCommand extends EpisodeCommand<Swing, Double> {
    @Option(names = "--continuous", description = "Allows any torque from -2 to 2, not just the ends and 0.")
    private boolean continuous;

    public PendulumCommand() {
        super(PlannerName.UCT, /* simulations= */ 100, /* horizon= */ 20);
    }

    @Override
    protected ContinuousMdp<Swing, Double> problem() {
        return continuous ? Pendulum.ANY_TORQUE : Pendulum.THREE_TORQUES;
    }

    @Override
    protected Swing start(UniformRandomProvider rng) {
        return Pendulum.randomStart(rng);
    }

    @Override
    protected List<String> coordinateNames() {
        return List.of("angle", "speed");
    }
}
