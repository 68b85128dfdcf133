package dev.mcts.examples.programs.demo;

import static dev.mcts.examples.programs.cli.PlannerName.STATE_TREE;
import static dev.mcts.examples.programs.cli.PlannerName.UCT;

import dev.mcts.examples.problems.Battery;
import dev.mcts.examples.problems.CartPole;
import dev.mcts.examples.problems.Inventory;
import dev.mcts.examples.problems.Lander;
import dev.mcts.examples.problems.MountainCar;
import dev.mcts.examples.problems.Pendulum;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The problems that {@link EpisodeCommand} plays, each with the planner, budget and horizon that suit it. */
public final class ControlCommands {
    private ControlCommands() {}

    /** Every step's cost shows progress, so a second of foresight is enough. With no noise, plain UCT builds a deep tree. */
    @Command(name = "pendulum", description = "Swings a pendulum upright.")
    public static final class PendulumCommand extends EpisodeCommand<Pendulum.Swing, Double> {
        @Option(names = "--continuous", description = "Allows any torque from -2 to 2, not just the ends and 0.")
        private boolean continuous;

        PendulumCommand() {
            super(UCT, /* simulations= */ 100, /* horizon= */ 20);
        }

        @Override
        Scenario<Pendulum.Swing, Double> scenario() {
            return new Scenario<>(
                    continuous ? Pendulum.ANY_TORQUE : Pendulum.THREE_TORQUES,
                    Pendulum::randomStart,
                    List.of("angle", "speed"),
                    null);
        }
    }

    /** A hard case for any planner: only arriving shows progress, so a search must first stumble on the goal. */
    @Command(name = "mountain-car", description = "Rocks a weak car out of a valley.")
    public static final class MountainCarCommand extends EpisodeCommand<MountainCar.Car, Double> {
        @Option(
                names = "--continuous",
                description = "Plays the form with any push from -1 to 1 and a prize at the top.")
        private boolean continuous;

        MountainCarCommand() {
            super(STATE_TREE, /* simulations= */ 100, /* horizon= */ null);
        }

        @Override
        Scenario<MountainCar.Car, Double> scenario() {
            return new Scenario<>(
                    continuous ? MountainCar.CONTINUOUS : MountainCar.DISCRETE,
                    MountainCar::randomStart,
                    List.of("position", "speed"),
                    MountainCar::rock);
        }
    }

    /** Looks one second ahead, which is longer than the pole stays up under random pushes. */
    @Command(name = "cart-pole", description = "Balances a pole on a cart.")
    public static final class CartPoleCommand extends EpisodeCommand<CartPole.Cart, CartPole.Push> {
        CartPoleCommand() {
            super(UCT, /* simulations= */ 100, /* horizon= */ 50);
        }

        @Override
        Scenario<CartPole.Cart, CartPole.Push> scenario() {
            return new Scenario<>(
                    new CartPole(),
                    CartPole::randomStart,
                    List.of("position", "speed", "angle", "spin"),
                    CartPole::balance);
        }
    }

    /** Starts with an empty tank. The same stocks come round again, so the state tree can use what it has learned. */
    @Command(name = "inventory", description = "Orders stock under random demand, with a fixed cost for each delivery.")
    public static final class InventoryCommand extends EpisodeCommand<Double, Double> {
        InventoryCommand() {
            super(STATE_TREE, /* simulations= */ 30, /* horizon= */ 40);
        }

        @Override
        Scenario<Double, Double> scenario() {
            return new Scenario<>(new Inventory(), rng -> 0.0, List.of("stock"), Inventory::reorder);
        }
    }

    /** Runs the planners with their defaults, none of which was chosen on this problem. */
    @Command(name = "lander", description = "Lands softly with an unsteady engine.")
    public static final class LanderCommand extends EpisodeCommand<Lander.Flight, Double> {
        LanderCommand() {
            super(STATE_TREE, /* simulations= */ 300, /* horizon= */ null);
        }

        @Override
        Scenario<Lander.Flight, Double> scenario() {
            return new Scenario<>(new Lander(), rng -> Lander.START, List.of("height", "speed"), Lander::autopilot);
        }
    }

    /** Runs the planners with their defaults, none of which was chosen on this problem. */
    @Command(name = "battery", description = "Trades electricity for a day at random prices.")
    public static final class BatteryCommand extends EpisodeCommand<Battery.Market, Battery.Trade> {
        BatteryCommand() {
            super(STATE_TREE, /* simulations= */ 300, /* horizon= */ null);
        }

        @Override
        Scenario<Battery.Market, Battery.Trade> scenario() {
            return new Scenario<>(
                    new Battery(), rng -> Battery.START, List.of("charge", "surcharge"), Battery::timetable);
        }
    }
}
