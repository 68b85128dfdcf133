package dev.mcts.examples.problems;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Step;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Two noisy jumps along a line, each of 0 to 1 in eighths, as in Katsuki Ohto's thesis on the state tree.
 *
 * <pre>
 * landing at   0 ------------- 1 ------------- 1.7 -------------
 * pays               0.7          0 (the trap)         1
 * </pre>
 *
 * Staying near the start earns 1.4. Jumping to the edge and then across earns 1.7, but only a planner that gets the
 * second jump right can see that. Noise makes every landing a new state, so an ordinary tree never learns that jump.
 *
 * @param noise the most by which a jump falls short or goes too far, up to 1/8
 */
public record Trap(double noise) implements ContinuousMdp<Trap.Position, Double> {
    /** A state is an immutable value, so a record is all it takes. */
    public record Position(double x, int jumps) {}

    public static final Position START = new Position(0, 0);
    public static final double MAX_NOISE = 0.125;

    private static final ActionSpace<Double> LENGTHS = ActionSpace.of(
            IntStream.rangeClosed(0, 8).mapToObj(eighths -> eighths / 8.0).toList());

    public Trap {
        if (!(noise >= 0 && noise <= MAX_NOISE)) {
            throw new IllegalArgumentException("noise must be in [0, " + MAX_NOISE + "], but was " + noise);
        }
    }

    // These three methods make an Mdp, which is enough for UCT and DPW.

    @Override
    public ActionSpace<Double> actions(Position position) {
        return LENGTHS;
    }

    @Override
    public Step<Position> step(Position position, Double length, UniformRandomProvider rng) {
        double x = position.x() + length + noise * (2 * rng.nextDouble() - 1);
        double reward = x < 1 ? 0.7 : x > 1.7 ? 1 : 0;
        return new Step<>(new Position(x, position.jumps() + 1), reward);
    }

    @Override
    public boolean isTerminal(Position position) {
        return position.jumps() == 2;
    }

    // These tell the state tree and WUCT which states are near each other.

    @Override
    public Box bounds() {
        return Box.of(-2 * noise, 2 + 2 * noise);
    }

    @Override
    public double[] coordinates(Position position) {
        return new double[] {position.x()};
    }

    /** The best jump depends on how many are left, so the first and the second must not share experience. */
    @Override
    public int stage(Position position) {
        return position.jumps();
    }

    /** Returns the expected return of jumping 7/8 and then 1, which falls short if the two errors add up to -0.175. */
    public double optimum() {
        double shortfall = Math.max(0, 2 - 0.175 / noise);
        return 1.7 - shortfall * shortfall / 8;
    }
}
