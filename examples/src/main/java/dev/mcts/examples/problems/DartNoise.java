package dev.mcts.examples.problems;

import dev.mcts.api.Randoms;
import dev.mcts.continuous.ActionNoise;
import org.apache.commons.rng.UniformRandomProvider;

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
