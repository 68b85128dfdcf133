package dev.mcts.core.spi;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** An immutable copy of what was set on a {@link PlannerBuilder}. */
public final class Settings {
    private static final int LONGEST_DEFAULT_HORIZON = 10_000;
    private static final double NEGLIGIBLE_WEIGHT = 1e-6;
    private static final double NOTICEABLE_WEIGHT = 1e-4;
    private static final int HEAP_SHARE = 4;

    private final OptionalLong seed;
    private final OptionalInt horizon;
    private final OptionalDouble exploration;
    private final OptionalInt maxNodes;
    private final boolean reuse;
    private final int threads;
    private final LongSupplier ticker;
    private final @Nullable Executor executor;

    Settings(
            OptionalLong seed,
            OptionalInt horizon,
            OptionalDouble exploration,
            OptionalInt maxNodes,
            boolean reuse,
            int threads,
            LongSupplier ticker,
            @Nullable Executor executor) {
        this.seed = seed;
        this.horizon = horizon;
        this.exploration = exploration;
        this.maxNodes = maxNodes;
        this.reuse = reuse;
        this.threads = threads;
        this.ticker = ticker;
        this.executor = executor;
    }

    /** Returns the horizon that was set, or else the default for a problem with this discount. */
    public int horizon(double discount) {
        if (horizon.isPresent() || discount == 1) {
            return horizon.orElse(LONGEST_DEFAULT_HORIZON);
        }
        double steps = Math.ceil(StrictMath.log(NEGLIGIBLE_WEIGHT) / StrictMath.log(discount));
        return (int) Math.max(1, Math.min(steps, LONGEST_DEFAULT_HORIZON));
    }

    /**
     * Returns the depth from which a rollout of so many steps, if it is cut off, lacks rewards that a later root would
     * count. Such returns must not be reused. It is {@link Integer#MAX_VALUE} in a game, or if the discount leaves nothing.
     */
    public int horizonBindsFrom(Simulator<?, ?> problem, int rolloutSteps) {
        int steps = horizon(problem.discount());
        boolean canBind = problem.isMdp() && StrictMath.pow(problem.discount(), steps) > NOTICEABLE_WEIGHT;
        return canBind ? Math.max(0, steps - rolloutSteps) : Integer.MAX_VALUE;
    }

    /** Returns whether a horizon was set. */
    public boolean hasHorizon() {
        return horizon.isPresent();
    }

    /** Returns the exploration constant, if one was set. */
    public OptionalDouble exploration() {
        return exploration;
    }

    /**
     * Returns the cap on nodes for the whole planner: the one that was set, or else as many of this size as fit a
     * quarter of the heap. Searches that run apart each take {@code 1 / threads()} of it.
     */
    public int maxNodes(int bytesPerNode) {
        long fitting = Runtime.getRuntime().maxMemory() / HEAP_SHARE / bytesPerNode;
        return maxNodes.orElse((int) Math.min(fitting, Integer.MAX_VALUE));
    }

    /** Returns whether a cap on nodes was set. */
    public boolean hasMaxNodes() {
        return maxNodes.isPresent();
    }

    /** Returns whether a search builds on earlier ones. */
    public boolean reuse() {
        return reuse;
    }

    /** Returns how many threads search. */
    public int threads() {
        return threads;
    }

    @Nullable
    Executor executor() {
        return executor;
    }

    OptionalLong seed() {
        return seed;
    }

    /** Returns the clock of time budgets, in nanoseconds. */
    public LongSupplier ticker() {
        return ticker;
    }
}
