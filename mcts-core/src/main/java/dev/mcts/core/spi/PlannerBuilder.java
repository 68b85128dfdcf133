package dev.mcts.core.spi;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.internal.Checks;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The settings that every kind of planner has. A subclass adds its own, and {@code problem} and {@code build} methods
 * for the problems it accepts. Those copy the settings, so one builder can build many independent planners.
 *
 * @param <B> the subclass
 */
public abstract class PlannerBuilder<B extends PlannerBuilder<B>> {
    private static final int MAX_THREADS = 1024;

    private OptionalLong seed = OptionalLong.empty();
    private OptionalInt horizon = OptionalInt.empty();
    private OptionalDouble exploration = OptionalDouble.empty();
    private OptionalInt maxNodes = OptionalInt.empty();
    private boolean reuse = true;
    private int threads = 1;
    private LongSupplier ticker = System::nanoTime;
    private @Nullable Executor executor;

    /** Starts from the defaults. */
    protected PlannerBuilder() {}

    /** Sets the seed of all chance in the planner. By default each planner draws one, which its decisions report. */
    public final B seed(long seed) {
        this.seed = OptionalLong.of(seed);
        return self();
    }

    /**
     * Sets the most steps that one simulation takes from the searched state, tree and rollout together. The default is
     * 10,000, or as many as it takes the discount to fall to a millionth if that is fewer.
     *
     * @throws IllegalArgumentException if {@code steps} is less than 1
     */
    public final B horizon(int steps) {
        horizon = OptionalInt.of(Checks.atLeast("horizon", steps, 1));
        return self();
    }

    /**
     * Sets {@code c} in {@code q + c * sqrt(ln N / n)}, or its like in another selection rule. Since {@code q} is
     * scaled to [0, 1], one value suits rewards in any unit. Each kind states its default.
     *
     * @throws IllegalArgumentException if {@code c} is negative or not finite
     */
    public final B exploration(double c) {
        exploration = OptionalDouble.of(Checks.notNegative("exploration", c));
        return self();
    }

    /** Sets whether a search builds on what earlier ones learned. The default is true. */
    public final B reuse(boolean reuse) {
        this.reuse = reuse;
        return self();
    }

    /**
     * Sets how many threads search, the caller's included. The others live only during a search, and all of them call
     * the problem. UCT shares one tree among them; other kinds search apart and merge their answers. The default is 1.
     *
     * @throws IllegalArgumentException if {@code count} is not from 1 to 1,024
     */
    public final B threads(int count) {
        threads = Checks.between("threads", count, 1, MAX_THREADS);
        return self();
    }

    /**
     * Sets where the threads come from, both for {@link #threads} and for searches in the background, so that many
     * planners can share a few. A search never waits for a busy executor: the caller does the work that no other thread
     * has begun. By default each search starts its own threads.
     */
    public final B executor(Executor executor) {
        this.executor = requireNonNull(executor, "executor");
        return self();
    }

    /**
     * Sets the most nodes that the planner keeps, over all its threads. A full planner goes on searching. The default
     * fits a quarter of the maximum heap with the problem's states, and for UCT less where the heap is nearly full. So set it if
     * a search that fills it must repeat elsewhere.
     *
     * @throws IllegalArgumentException if {@code count} is less than 1
     */
    public final B maxNodes(int count) {
        maxNodes = OptionalInt.of(Checks.atLeast("maxNodes", count, 1));
        return self();
    }

    /** Sets the clock of time budgets, in nanoseconds, so that tests need not sleep. The default is the system's. */
    public final B ticker(LongSupplier nanos) {
        ticker = requireNonNull(nanos, "ticker");
        return self();
    }

    /** Returns a copy of the settings as they are now. */
    protected final Settings settings() {
        return new Settings(seed, horizon, exploration, maxNodes, reuse, threads, ticker, executor);
    }

    /** Gives another builder the settings of this class as they are now, for a kind that is a preset of another. */
    protected final <O extends PlannerBuilder<O>> O copySettingsTo(O builder) {
        PlannerBuilder<O> other = builder;
        other.seed = seed;
        other.horizon = horizon;
        other.exploration = exploration;
        other.maxNodes = maxNodes;
        other.reuse = reuse;
        other.threads = threads;
        other.ticker = ticker;
        other.executor = executor;
        return builder;
    }

    @SuppressWarnings("unchecked") // B is the subclass by this class's contract.
    private B self() {
        return (B) this;
    }
}
