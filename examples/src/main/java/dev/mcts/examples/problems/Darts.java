package dev.mcts.examples.problems;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Mdp;
import dev.mcts.api.Randoms;
import dev.mcts.api.Step;
import dev.mcts.continuous.ActionNoise;
import org.apache.commons.rng.UniformRandomProvider;

/** Scoring as much as possible. The state is the number of darts left, and a dart lands exactly on its action. */
public final class Darts implements Mdp<Integer, Darts.DartboardPoint> {
    /** A point of a dartboard, in millimetres to the right of the bull and above it. */
    public record DartboardPoint(double x, double y) {
        /** Clockwise from the top. */
        private static final int[] SECTORS = {20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5};

        public int score() {
            double radius = Math.sqrt(x * x + y * y);
            if (radius <= 15.9) {
                return radius <= 6.35 ? 50 : 25;
            }
            int multiplier = radius > BOARD_RADIUS ? 0 : radius > 162 ? 2 : radius > 99 && radius <= 107 ? 3 : 1;
            return multiplier * sector();
        }

        public int sector() {
            double turns = StrictMath.atan2(x, y) / (2 * Math.PI);
            return SECTORS[Math.floorMod(Math.round(turns * SECTORS.length), SECTORS.length)];
        }
    }

    /** A thrower whose darts scatter normally, with a standard deviation in millimetres. */
    public record DartNoise(double spread) implements ActionNoise<Integer, DartboardPoint> {
        @Override
        public DartboardPoint perturb(Integer dartsLeft, DartboardPoint aim, UniformRandomProvider rng) {
            return new DartboardPoint(Randoms.normal(rng, aim.x(), spread), Randoms.normal(rng, aim.y(), spread));
        }

        @Override
        public double similarity(Integer dartsLeft, DartboardPoint aim, DartboardPoint hit) {
            double x = (hit.x() - aim.x()) / spread;
            double y = (hit.y() - aim.y()) / spread;
            return StrictMath.exp(-(x * x + y * y) / 2);
        }
    }

    private static final double BOARD_RADIUS = 170;
    private static final ActionSpace<DartboardPoint> BOARD = ActionSpace.sampled(rng -> new DartboardPoint(
            rng.nextDouble(-BOARD_RADIUS, BOARD_RADIUS), rng.nextDouble(-BOARD_RADIUS, BOARD_RADIUS)));

    @Override
    public ActionSpace<DartboardPoint> actions(Integer dartsLeft) {
        return BOARD;
    }

    @Override
    public Step<Integer> step(Integer dartsLeft, DartboardPoint hit, UniformRandomProvider rng) {
        return new Step<>(dartsLeft - 1, hit.score());
    }

    @Override
    public boolean isTerminal(Integer dartsLeft) {
        return dartsLeft == 0;
    }
}
