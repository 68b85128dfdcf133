package dev.mcts.examples.problems;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Step;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A walk across a square field, from one corner to a treasure in the opposite one, past a hole in the middle. The
 * layout is from Katsuki Ohto's thesis on the state tree.
 *
 * <p>A step moves 1 along a heading, give or take 0.5 on each axis, and costs 0.001. The treasure pays 1 and the hole
 * costs 0.5. Either ends the episode, and so does the time limit.
 */
public final class TreasureHunt implements ContinuousMdp<TreasureHunt.Place, Heading> {
    public record Place(double x, double y, int steps, boolean over) {}

    public static final Place START = new Place(0, 0, 0, false);

    private static final ActionSpace<Heading> COMPASS = ActionSpace.of(IntStream.range(0, 8)
            .mapToObj(point -> Heading.ofDegrees(45 * point))
            .toList());
    /** The state tree tries an action drawn in one state in others too, so it needs to know where that is legal. */
    private static final ActionSpace<Heading> ANY_ANGLE =
            ActionSpace.sampled(rng -> Heading.ofDegrees(360 * rng.nextDouble()), heading -> true);

    private final int size;
    private final ActionSpace<Heading> headings;

    private TreasureHunt(int size, ActionSpace<Heading> headings) {
        this.size = size;
        this.headings = headings;
    }

    /** Returns the hunt with eight headings, on a field of this side. */
    public static TreasureHunt withCompass(int size) {
        return new TreasureHunt(size, COMPASS);
    }

    /** Returns the hunt in which every angle is an action. */
    public static TreasureHunt withAnyAngle(int size) {
        return new TreasureHunt(size, ANY_ANGLE);
    }

    @Override
    public ActionSpace<Heading> actions(Place place) {
        return headings;
    }

    @Override
    public Step<Place> step(Place place, Heading heading, UniformRandomProvider rng) {
        double x = withinField(place.x() + heading.east() + rng.nextDouble() - 0.5);
        double y = withinField(place.y() + heading.north() + rng.nextDouble() - 0.5);
        double prize = isTreasure(x, y) ? 1 : isHole(x, y) ? -0.5 : 0;
        int steps = place.steps() + 1;
        return new Step<>(new Place(x, y, steps, prize != 0 || steps >= timeLimit()), prize - 0.001);
    }

    @Override
    public boolean isTerminal(Place place) {
        return place.over();
    }

    @Override
    public Box bounds() {
        return Box.of(new double[] {0, 0}, new double[] {size, size});
    }

    /** The time limit is generous, so the step count is neither a coordinate nor a stage: all steps learn together. */
    @Override
    public double[] coordinates(Place place) {
        return new double[] {place.x(), place.y()};
    }

    public int size() {
        return size;
    }

    public int timeLimit() {
        return 6 * size;
    }

    /** Returns the side of the hole, a square around the centre. The treasure is a square of side 1. */
    public double holeSide() {
        return size / 5.0;
    }

    public boolean isTreasure(double x, double y) {
        return x >= size - 1 && y >= size - 1;
    }

    public boolean isHole(double x, double y) {
        return Math.abs(2 * x - size) <= holeSide() && Math.abs(2 * y - size) <= holeSide();
    }

    private double withinField(double coordinate) {
        return Math.max(0, Math.min(size, coordinate));
    }
}
