package dev.mcts.testkit;

import dev.mcts.api.Planner;
import dev.mcts.testkit.PlannerProblem.Position;
import net.jqwik.api.Example;

/**
 * Has jqwik check that a kind of planner keeps the promises of {@link Planner}. Each law is a test of its own.
 *
 * <pre>{@code
 * class MyPlannerTest implements PlannerContract {
 *     public Planner<Position, Double> planner(PlannerProblem problem, long seed) {
 *         return Mcts.builder().planner(MINE).seed(seed).build(problem.asMdp());
 *     }
 * }
 * }</pre>
 */
public interface PlannerContract {
    /** Returns a new planner with this seed, for one form of the problem. */
    Planner<Position, Double> planner(PlannerProblem problem, long seed);

    /** Returns whether a seed fixes the decisions, as it does by default. Return false for several threads. */
    default boolean isRepeatable() {
        return true;
    }

    /** The best action is found for either player, with a value in the problem's units. */
    @Example
    default void findsTheBestAction() {
        new PlannerTrial(this::planner).findsTheBestAction();
    }

    /** Along a whole episode, decisions hold only legal actions, none twice, and never change afterwards. */
    @Example
    default void staysLegalThroughAnEpisode() {
        new PlannerTrial(this::planner).staysLegalThroughAnEpisode();
    }

    /** A budget of simulations is spent exactly, unless the answer is settled first. */
    @Example
    default void spendsItsSimulations() {
        new PlannerTrial(this::planner).spendsItsSimulations();
    }

    /** A budget of zero simulations or zero time gives a legal guess. */
    @Example
    default void guessesWithoutABudget() {
        new PlannerTrial(this::planner).guessesWithoutABudget();
    }

    /** Time and conditions end a search, and centuries do not overflow. */
    @Example
    default void stopsOnTimeAndOnACondition() {
        new PlannerTrial(this::planner).stopsOnTimeAndOnACondition();
    }

    /** An interrupt ends a search with an answer, and leaves the flag set. */
    @Example
    default void stopsOnAnInterrupt() {
        new PlannerTrial(this::planner).stopsOnAnInterrupt();
    }

    /** Progress is reported on the caller's thread, and only at a positive interval. */
    @Example
    default void reportsProgress() {
        new PlannerTrial(this::planner).reportsProgress();
    }

    /** The same seed and calls give the same decisions, with or without progress reports, if that is promised. */
    @Example
    default void repeatsWithTheSameSeed() {
        if (isRepeatable()) {
            new PlannerTrial(this::planner).repeats(new PlannerTrial(this::planner));
        }
    }

    /** After a reset, nothing is known. */
    @Example
    default void forgetsOnReset() {
        new PlannerTrial(this::planner).forgetsOnReset();
    }

    /** A terminal state is refused. */
    @Example
    default void refusesATerminalState() {
        new PlannerTrial(this::planner).refusesATerminalState();
    }

    /** During a search, a second search and a reset are refused. */
    @Example
    default void refusesASecondCaller() {
        new PlannerTrial(this::planner).refusesASecondCaller();
    }

    /** What the problem throws reaches the caller, no thread stays behind, and the planner still works. */
    @Example
    default void survivesAProblemThatThrows() {
        new PlannerTrial(this::planner).survivesAProblemThatThrows();
    }

    /** A reward or payoff of NaN is a {@code ModelException}, and spoils no later search. */
    @Example
    default void refusesNaN() {
        new PlannerTrial(this::planner).refusesNaN();
    }
}
