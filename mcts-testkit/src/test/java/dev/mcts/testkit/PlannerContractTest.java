package dev.mcts.testkit;

import static dev.mcts.testkit.MctsAssertions.assertThatGame;
import static dev.mcts.testkit.MctsAssertions.assertThatMdp;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mcts.api.Planner;
import dev.mcts.testkit.FlatPlanner.Fault;
import dev.mcts.testkit.PlannerProblem.Position;
import java.util.function.Consumer;
import net.jqwik.api.Example;

class PlannerContractTest implements PlannerContract {
    @Override
    public Planner<Position, Double> planner(PlannerProblem problem, long seed) {
        return new FlatPlanner<>(problem.asMdp(), seed, Fault.NONE);
    }

    @Example
    void eachLawCatchesItsFault() {
        assertCaught(Fault.PICKS_THE_WORST, PlannerContract::findsTheBestAction, "The highest action is best");
        assertCaught(Fault.SCALES_VALUES, PlannerContract::findsTheBestAction, "in the problem's units");
        assertCaught(
                Fault.KEEPS_THE_FIRST_ACTIONS,
                PlannerContract::staysLegalThroughAnEpisode,
                "the actions of a decision in Position[step=1");
        assertCaught(Fault.RUNS_ONE_TOO_MANY, PlannerContract::spendsItsSimulations, "simulations of a budget of 1");
        assertCaught(Fault.VALUES_UNTRIED_AT_ZERO, PlannerContract::guessesWithoutABudget, "with a value of NaN");
        assertCaught(Fault.IGNORES_THE_CONDITION, PlannerContract::stopsOnTimeAndOnACondition, "CONDITION");
        assertCaught(Fault.CLEARS_THE_INTERRUPT, PlannerContract::stopsOnAnInterrupt, "the interrupt flag");
        assertCaught(Fault.NEVER_REPORTS, PlannerContract::reportsProgress, "threads that reported progress");
        assertCaught(Fault.IGNORES_THE_SEED, PlannerContract::repeatsWithTheSameSeed, "with the same seed");
        assertCaught(Fault.NEVER_FORGETS, PlannerContract::forgetsOnReset, "after a reset");
        assertCaught(Fault.SEARCHES_TERMINAL_STATES, PlannerContract::refusesATerminalState, "a terminal state");
        assertCaught(Fault.ADMITS_A_RESET, PlannerContract::refusesASecondCaller, "a reset during a search");
        assertCaught(Fault.WRAPS_EXCEPTIONS, PlannerContract::survivesAProblemThatThrows, "when the problem does");
        assertCaught(Fault.ACCEPTS_NAN, PlannerContract::refusesNaN, "payoff of NaN");
    }

    @Example
    void theContractsOwnProblemIsSound() {
        assertThatMdp(new PlannerProblem().withIntervals().asMdp())
                .withSteps(500)
                .expectingCoordinatesInsideBounds()
                .obeysContractFrom(PlannerProblem.START);
        assertThatGame(new PlannerProblem().asGame())
                .withSteps(500)
                .expectingZeroSum()
                .obeysContractFrom(PlannerProblem.START);
        assertThatGame(new PlannerProblem().asStochasticGame())
                .withSteps(500)
                .expectingEndWithin(12)
                .obeysContractFrom(PlannerProblem.START);
    }

    private static void assertCaught(Fault fault, Consumer<PlannerContract> law, String message) {
        PlannerContract contract = (problem, seed) -> new FlatPlanner<>(problem.asMdp(), seed, fault);
        assertThatThrownBy(() -> law.accept(contract), "%s", fault)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(message);
    }
}
