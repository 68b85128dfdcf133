package dev.mcts.core.internal.part;

import dev.mcts.api.Randoms;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Scores;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;

/** Mixes Dirichlet noise into the root's priors, leaving the stored ones alone. All threads share one instance. */
public final class RootNoise<S, A> implements Part.Steering<S, A> {
    private final RootedTree<S, A> rooted;
    private final double share;
    private final double concentration;
    private double[] noise = {};

    public RootNoise(RootedTree<S, A> rooted, double share, double concentration) {
        this.rooted = rooted;
        this.share = share;
        this.concentration = concentration;
    }

    @Override
    public boolean needsWholeRoot() {
        return true;
    }

    @Override
    public void open(UniformRandomProvider rng) {
        // In logarithms, since at a low concentration every gamma variable can underflow to 0.
        double[] logs = new double[rooted.tree().edges(rooted.tree().root())];
        Arrays.setAll(logs, edge -> logGamma(rng));
        double largest = Arrays.stream(logs).max().orElseThrow();
        double[] weights =
                Arrays.stream(logs).map(log -> StrictMath.exp(log - largest)).toArray();
        double total = Arrays.stream(weights).reduce(0, Double::sum);
        noise = Arrays.stream(weights).map(weight -> weight / total).toArray();
    }

    @Override
    public void steer(Scores scores, Path<S> path) {
        for (int edge = 0; edge < scores.size() && scores.depth() == 0; edge++) {
            scores.setPrior(edge, (1 - share) * scores.prior(edge) + (edge < noise.length ? share * noise[edge] : 0));
        }
    }

    /** Marsaglia and Tsang's method for the shape plus one, brought down by a power of a uniform variable. */
    private double logGamma(UniformRandomProvider rng) {
        double d = concentration + 2.0 / 3;
        while (true) {
            double x = Randoms.normal(rng, 0, 1);
            double root = 1 + x / Math.sqrt(9 * d);
            double v = root * root * root;
            if (v > 0 && logUniform(rng) < x * x / 2 + d - d * v + d * StrictMath.log(v)) {
                return StrictMath.log(d * v) + logUniform(rng) / concentration;
            }
        }
    }

    private static double logUniform(UniformRandomProvider rng) {
        return StrictMath.log(1 - rng.nextDouble());
    }
}
