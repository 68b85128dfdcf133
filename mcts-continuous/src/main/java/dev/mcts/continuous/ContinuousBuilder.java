package dev.mcts.continuous;

import dev.mcts.api.internal.Checks;
import dev.mcts.continuous.internal.math.Exploration;
import dev.mcts.continuous.internal.math.Widening;
import dev.mcts.core.spi.PlannerBuilder;
import dev.mcts.core.spi.Settings;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * The settings of every continuous planner. Returns must stay within 1e200 of 0.
 *
 * <p>Unless a kind says otherwise, {@link #exploration} is 0.85 by default. It applies to the range of the returns seen
 * so far, so one value suits rewards in any unit.
 *
 * @param <B> the subclass
 */
public abstract class ContinuousBuilder<B extends ContinuousBuilder<B>> extends PlannerBuilder<B> {
    private static final double SQRT_2 = Math.sqrt(2);

    private Exploration defaultExploration = new Exploration(0.6 * SQRT_2, true);
    private @Nullable Exploration fixedExploration;
    private @Nullable Widening actionWidening;

    ContinuousBuilder() {}

    /**
     * Sets {@code C} in {@code Q + C * sqrt(2 ln N / n)} in the units of returns, as papers state it. It cannot be
     * combined with {@link #exploration}, which follows the range of returns instead.
     *
     * @throws IllegalArgumentException if {@code c} is negative or not finite
     */
    public final B fixedExploration(double c) {
        fixedExploration = fixed(Checks.notNegative("fixedExploration", c));
        return self();
    }

    /**
     * Sets how many actions are drawn from a space that is not finite: {@code ceil(factor * N^exponent)} after {@code N}
     * simulations. Each kind states what {@code N} counts, and its default.
     *
     * @throws IllegalArgumentException if the factor is not positive and finite, or the exponent is not in [0, 1]
     */
    public final B actionWidening(double factor, double exponent) {
        actionWidening = Widening.checked("actionWidening", factor, exponent);
        return self();
    }

    abstract B self();

    final Widening actionWideningOr(Widening byDefault) {
        return actionWidening != null ? actionWidening : byDefault;
    }

    final boolean hasExploration() {
        return fixedExploration != null || settings().exploration().isPresent();
    }

    final void defaultToFixedExploration(double c) {
        defaultExploration = fixed(c);
    }

    final Exploration chosenExploration() {
        OptionalDouble relative = settings().exploration();
        if (relative.isEmpty()) {
            return fixedExploration != null ? fixedExploration : defaultExploration;
        }
        if (fixedExploration != null) {
            throw new IllegalArgumentException("exploration and fixedExploration cannot be combined");
        }
        return new Exploration(relative.getAsDouble(), true);
    }

    static int nodesPerThread(Settings settings, int bytesPerNode) {
        return Math.max(1, settings.maxNodes(bytesPerNode) / settings.threads());
    }

    private static Exploration fixed(double c) {
        return new Exploration(c * SQRT_2, false);
    }
}
