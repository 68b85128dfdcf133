package dev.mcts.examples.darts;

import dev.mcts.api.Randoms;
import dev.mcts.continuous.ActionNoise;
import org.apache.commons.rng.UniformRandomProvider;

/** A thrower whose darts scatter normally, with a standard deviation in millimetres. */
record Hand(double spread) implements ActionNoise<Integer, Point> {
    @Override
    public Point perturb(Integer dartsLeft, Point aim, UniformRandomProvider rng) {
        return new Point(Randoms.normal(rng, aim.x(), spread), Randoms.normal(rng, aim.y(), spread));
    }

    @Override
    public double similarity(Integer dartsLeft, Point aim, Point hit) {
        double x = (hit.x() - aim.x()) / spread;
        double y = (hit.y() - aim.y()) / spread;
        return StrictMath.exp(-(x * x + y * y) / 2);
    }
}
