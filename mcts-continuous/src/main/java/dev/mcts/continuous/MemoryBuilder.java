package dev.mcts.continuous;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.Kernel;
import dev.mcts.api.internal.Checks;
import dev.mcts.continuous.internal.fitted.FittedSettings;
import dev.mcts.continuous.internal.math.Widening;
import dev.mcts.continuous.internal.memory.Memory;
import dev.mcts.continuous.internal.memory.MemorySettings;
import dev.mcts.continuous.internal.memory.MemorySettings.Answer;
import dev.mcts.continuous.internal.memory.MemorySettings.Receding;
import dev.mcts.continuous.internal.memory.UnitBox;
import dev.mcts.core.FinalChoice;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Simulator;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The settings of WUCT and the state tree. Neither builds a search tree or rolls out: a memory chooses every action below
 * the root, and is kept from one search to the next. A zero budget answers from it alone. The rest of this comment
 * describes WUCT and the state tree's {@linkplain StateTreeBuilder#meanReturns() mean returns}.
 *
 * <p>States share experience of equal actions, of which there may be 65,536 in all. A space that is not finite offers its
 * listed actions, matched by their place in the list, and a pool of evenly spread draws. Every state's sampler gets the
 * same random numbers, so a draw is the same share of each state's interval. A sampled space needs its {@code isLegal}
 * test.
 *
 * <p>With each search the offer grows as {@link #actionWidening} says, up to 1,024 actions. There {@code N} counts the
 * simulations remembered and about to be run. The default is {@code 4 * N^0.2} if a draw takes one random number, as
 * from an interval, and otherwise {@code 8 * N^0.2}.
 *
 * @param <B> the subclass
 */
public abstract class MemoryBuilder<B extends MemoryBuilder<B>> extends ContinuousBuilder<B> {
    private static final double DEFAULT_LAMBDA = 0.7;
    private static final double NEGLIGIBLE_WEIGHT = 0.01;

    private @Nullable Kernel kernel;
    private OptionalDouble lambda = OptionalDouble.empty();
    private @Nullable Receding receding;
    private @Nullable FinalChoice finalChoice;
    private Answer defaultAnswerOfMdp = new Answer(true, FinalChoice.HIGHEST_VALUE);
    private double innerShare;
    private boolean hasInnerShare;

    MemoryBuilder(double innerShare) {
        this.innerShare = innerShare;
    }

    /** Sets how experience spreads to nearby states, in the units of the coordinates. Each kind states its default. */
    public final B kernel(Kernel kernel) {
        this.kernel = requireNonNull(kernel, "kernel");
        return self();
    }

    /**
     * Sets how far a simulation trusts its own future. Going back, each step passes on {@code lambda * G + (1 - lambda)
     * * V}, where {@code G} is its return and {@code V} the best mean that the memory held there. With 1, returns are
     * plain sums. The default is 0.7, and 1 in receding mode.
     *
     * <p>Unless you set this or {@link #fixedExploration}, an MDP's returns are also those of best play: a step that
     * explored passes on {@code V} alone, and the older half of the returns is forgotten whenever the simulations have
     * doubled. So a penalty that can be avoided leaves no trace, whatever its size.
     *
     * @throws IllegalArgumentException if {@code lambda} is not in [0, 1]
     */
    public final B lambda(double lambda) {
        this.lambda = OptionalDouble.of(Checks.fraction("lambda", lambda));
        return self();
    }

    /**
     * Forces receding mode on or off. In that mode each step from the root has its own memory, since returns with few
     * and with many steps to go are not comparable, and mean returns start empty in each search. By default the mode begins, and lasts
     * until {@code reset()}, when a {@link #horizon} that you set cuts off a simulation while the discount still
     * leaves a weight above 1%.
     * {@link MemoryReport#isReceding()} tells.
     */
    public final B receding(boolean receding) {
        this.receding = receding ? Receding.ALWAYS : Receding.NEVER;
        return self();
    }

    /**
     * Sets the exploration below the root as a multiple of that at the root. The default is 1 for the state tree and 0.5
     * for WUCT.
     *
     * @throws IllegalArgumentException if {@code share} is negative or not finite
     */
    public final B innerExploration(double share) {
        innerShare = Checks.notNegative("innerExploration", share);
        hasInnerShare = true;
        return self();
    }

    /**
     * Sets how the answer is picked from this search's own simulations. In a game the default is
     * {@link FinalChoice#MOST_VISITS}. In an MDP it is a blend that suits small budgets: the highest average of this
     * search's mean and the memory's. An action that this search did not try is always valued by the memory alone.
     */
    public final B finalChoice(FinalChoice finalChoice) {
        this.finalChoice = requireNonNull(finalChoice, "finalChoice");
        return self();
    }

    /** Returns whether a setting was made that speaks of sampled returns or their confidence bounds. */
    final boolean hasSettingOfReturns() {
        return lambda.isPresent()
                || finalChoice != null
                || hasInnerShare
                || !chosenExploration().isRelative();
    }

    final boolean hasKernel() {
        return kernel != null;
    }

    final @Nullable Kernel kernelFor(UnitBox<?> box) {
        return kernel == null ? null : box.checked(kernel);
    }

    final void applyThesisPreset() {
        defaultToFixedExploration(1);
        lambda = OptionalDouble.of(1);
        innerShare = 1;
        defaultAnswerOfMdp = new Answer(false, FinalChoice.HIGHEST_VALUE);
    }

    /** Returns the most nodes of a given size that one thread may keep, under the settings as they are now. */
    final IntUnaryOperator capForBytes(Simulator<?, ?> problem) {
        Settings settings = settings();
        // While old returns are being replaced there are two memories.
        int memories = isOffPolicy(problem) ? 2 : 1;
        return bytes -> (nodesPerThread(settings, bytes) - 1) / memories + 1;
    }

    private boolean isOffPolicy(Simulator<?, ?> problem) {
        return problem.isMdp() && lambda.isEmpty() && chosenExploration().isRelative();
    }

    final Receding recedingFor(double discount) {
        Settings settings = settings();
        boolean horizonMatters =
                settings.hasHorizon() && StrictMath.pow(discount, settings.horizon(discount)) > NEGLIGIBLE_WEIGHT;
        return receding != null ? receding : horizonMatters ? Receding.ONCE_CUT_OFF : Receding.NEVER;
    }

    /** Binds the settings to a problem. {@code memories} is called once a thread. */
    final <S, A> MemorySetup<S, A> setup(
            Simulator<S, A> problem,
            DoubleUnaryOperator compression,
            Supplier<IntFunction<Memory<S>>> memories,
            @Nullable FittedSettings<S> fitted) {
        Settings settings = settings();
        Answer usual = problem.isMdp() ? defaultAnswerOfMdp : new Answer(false, FinalChoice.MOST_VISITS);
        MemorySettings rules = new MemorySettings(
                settings.horizon(problem.discount()),
                settings.reuse(),
                recedingFor(problem.discount()),
                chosenExploration(),
                innerShare,
                compression,
                lambda.orElse(DEFAULT_LAMBDA),
                lambda.orElse(1),
                isOffPolicy(problem),
                problem.isMdp() && !settings.hasHorizon(),
                // Evenly spread draws cover one axis as well as twice as many independent ones.
                new MemorySettings.PoolSize(
                        actionWideningOr(new Widening(4, 0.2)), actionWideningOr(new Widening(8, 0.2))),
                finalChoice == null ? usual : new Answer(false, finalChoice));
        return new MemorySetup<>(settings, problem, rules, memories, fitted);
    }
}
