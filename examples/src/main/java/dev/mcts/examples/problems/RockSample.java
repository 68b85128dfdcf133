package dev.mcts.examples.problems;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Belief;
import dev.mcts.api.ObservedStep;
import dev.mcts.api.WeightedPomdp;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * RockSample (Smith and Simmons, 2004). A rover knows where it and the rocks are, but not which rocks are good. Sampling a
 * good one pays 10 and a bad one -10, and leaving to the east pays 10. Its sensor is less sure the farther a rock is.
 */
public record RockSample(int size, Cell landing, List<Cell> rocks)
        implements WeightedPomdp<RockSample.Rover, RockSample.Act, RockSample.Reading> {
    public record Cell(int x, int y) {}

    /** Bit {@code i} of {@code good} says whether rock {@code i} is worth sampling. */
    public record Rover(Cell cell, int good) {}

    /** An action. */
    public sealed interface Act {}

    public enum Move implements Act {
        NORTH,
        SOUTH,
        EAST,
        WEST,
        SAMPLE
    }

    public record Check(int rock) implements Act {
        @Override
        public String toString() {
            return "CHECK " + (char) ('A' + rock);
        }
    }

    public enum Reading {
        NOTHING,
        GOOD,
        BAD
    }

    /** The published instance with a side of 7 and 8 rocks. */
    public static final RockSample STANDARD = new RockSample(
            7,
            new Cell(0, 3),
            List.of(
                    new Cell(2, 0),
                    new Cell(0, 1),
                    new Cell(3, 1),
                    new Cell(6, 3),
                    new Cell(2, 4),
                    new Cell(3, 4),
                    new Cell(5, 5),
                    new Cell(1, 6)));

    /** At this distance a reading is right three times in four. */
    private static final double HALF_DISTANCE = 20;

    /** Returns the belief on landing, in which each rock is as likely good as bad. */
    public Belief<Rover> firstBelief() {
        return Belief.of(IntStream.range(0, 1 << rocks.size())
                .mapToObj(good -> new Rover(landing, good))
                .toList());
    }

    public static boolean isGood(Rover rover, int rock) {
        return ((rover.good >> rock) & 1) == 1;
    }

    @Override
    public ActionSpace<Act> actions(Rover rover) {
        List<Act> acts = new ArrayList<>(rocks.size() + 5);
        acts.add(Move.EAST);
        addIf(rover.cell.y < size - 1, Move.NORTH, acts);
        addIf(rover.cell.y > 0, Move.SOUTH, acts);
        addIf(rover.cell.x > 0, Move.WEST, acts);
        addIf(rocks.contains(rover.cell), Move.SAMPLE, acts);
        for (int rock = 0; rock < rocks.size(); rock++) {
            acts.add(new Check(rock));
        }
        return ActionSpace.of(acts);
    }

    @Override
    public ObservedStep<Rover, Reading> step(Rover rover, Act act, UniformRandomProvider rng) {
        if (act instanceof Check check) {
            boolean readsGood = rng.nextDouble() < chanceOfGood(rover, check.rock);
            return new ObservedStep<>(rover, readsGood ? Reading.GOOD : Reading.BAD, 0);
        }
        return switch ((Move) act) {
            case NORTH -> drive(rover, 0, 1);
            case SOUTH -> drive(rover, 0, -1);
            case EAST -> drive(rover, 1, 0);
            case WEST -> drive(rover, -1, 0);
            case SAMPLE -> {
                int rock = rocks.indexOf(rover.cell);
                yield new ObservedStep<>(
                        new Rover(rover.cell, rover.good & ~(1 << rock)),
                        Reading.NOTHING,
                        isGood(rover, rock) ? 10 : -10);
            }
        };
    }

    @Override
    public double likelihood(Rover rover, Act act, Rover next, Reading reading) {
        if (!(act instanceof Check check)) {
            return reading == Reading.NOTHING ? 1 : 0;
        }
        return switch (reading) {
            case GOOD -> chanceOfGood(next, check.rock);
            case BAD -> 1 - chanceOfGood(next, check.rock);
            case NOTHING -> 0;
        };
    }

    @Override
    public boolean isTerminal(Rover rover) {
        return rover.cell.x == size;
    }

    @Override
    public double discount() {
        return 0.95;
    }

    private ObservedStep<Rover, Reading> drive(Rover rover, int east, int north) {
        Rover next = new Rover(new Cell(rover.cell.x + east, rover.cell.y + north), rover.good);
        return new ObservedStep<>(next, Reading.NOTHING, isTerminal(next) ? 10 : 0);
    }

    private double chanceOfGood(Rover rover, int rock) {
        double east = rocks.get(rock).x - rover.cell.x;
        double north = rocks.get(rock).y - rover.cell.y;
        double efficiency = StrictMath.pow(0.5, Math.sqrt(east * east + north * north) / HALF_DISTANCE);
        return (1 + (isGood(rover, rock) ? efficiency : -efficiency)) / 2;
    }

    private static void addIf(boolean isLegal, Act act, List<Act> acts) {
        if (isLegal) {
            acts.add(act);
        }
    }
}
