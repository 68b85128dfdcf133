package dev.mcts.testkit;

import static java.util.Objects.requireNonNull;

import dev.mcts.testkit.internal.CheckedProblem;
import dev.mcts.testkit.internal.Options;
import dev.mcts.testkit.internal.ProblemChecker;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.function.Function;
import org.assertj.core.api.AbstractAssert;

/**
 * The laws of a problem, checked along random walks. Settings come first, and {@link #obeysContractFrom} does the work.
 *
 * <p>These laws hold for every kind of problem:
 *
 * <ul>
 *   <li>No legal call throws, returns null or fails to return, and numbers are finite.
 *   <li>The same seed gives the same step.
 *   <li>No call changes a state, an action or the problem. Fields are read by reflection; transient ones are ignored.
 *   <li>States and actions have {@code equals} and {@code hashCode} that agree, and equal states behave alike.
 *   <li>A live state has actions, none twice, and always in the same order. Sampled actions are legal.
 * </ul>
 *
 * @param <SELF> the assertion's own type
 * @param <S> the state
 */
public abstract sealed class ProblemAssert<SELF extends ProblemAssert<SELF, S>, S> extends AbstractAssert<SELF, Object>
        permits MdpAssert, PomdpAssert, GameAssert {
    final Options options = new Options();
    private final Function<Options, CheckedProblem<S, ?>> model;

    ProblemAssert(Object problem, Class<?> selfType, Function<Options, CheckedProblem<S, ?>> model) {
        super(problem, selfType);
        this.model = model;
    }

    /** Sets the seed of the walks. The default is 0, so a test gives the same result on every run. */
    public SELF withSeed(long seed) {
        options.seed = seed;
        return myself;
    }

    /**
     * Sets how many steps to check. Walks of up to 1,000 steps are taken until they add up to this many. The default
     * is 5,000, or 500 for each of the ten starts of a contract.
     *
     * @throws IllegalArgumentException if {@code steps} is less than 1
     */
    public SELF withSteps(int steps) {
        options.steps = SettingChecks.atLeast(1, "steps", steps);
        return myself;
    }

    /**
     * Sets how long one call to the problem may take before it counts as never returning. The default is 10 seconds.
     * Such a call is interrupted, and if it ignores that, it is left running on a daemon thread.
     *
     * @throws IllegalArgumentException if {@code timeout} is not positive
     */
    public SELF withTimeout(Duration timeout) {
        if (timeout.isNegative() || timeout.isZero()) {
            throw new IllegalArgumentException("timeout must be above 0, but was " + timeout);
        }
        options.timeout = timeout;
        return myself;
    }

    /**
     * Adds the law that every episode ends within this many steps of the start, whatever is played.
     *
     * @throws IllegalArgumentException if {@code steps} is less than 1
     */
    public SELF expectingEndWithin(int steps) {
        options.endWithin = OptionalInt.of(SettingChecks.atLeast(1, "steps", steps));
        return myself;
    }

    /**
     * Adds the law that four threads, sharing the problem and its states, get the answers that one thread gets. They
     * run for 40 microseconds for each {@linkplain #withSteps step}. A rare race can pass unseen.
     */
    public SELF expectingThreadSafety() {
        options.threadSafe = true;
        return myself;
    }

    /**
     * Checks the laws along random walks from a live state. The problem is called on another thread.
     *
     * @throws AssertionError if a law is broken, the problem throws, or the start is terminal; the message names the
     *     law, a shortened list of actions that reaches the breach, the seed and the usual cause
     */
    public SELF obeysContractFrom(S start) {
        if (!checkFrom(start)) {
            throw failure("The start %s is terminal, so there is nothing to walk. Use a live state.", start);
        }
        return myself;
    }

    /** Checks the laws, and returns whether the start is live. */
    final boolean checkFrom(S start) {
        isNotNull();
        requireNonNull(start, "start");
        try {
            return ProblemChecker.check(model.apply(options), start);
        } catch (AssertionError breach) {
            throw Failures.described(info, breach);
        }
    }
}
