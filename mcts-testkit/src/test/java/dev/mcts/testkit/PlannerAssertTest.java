package dev.mcts.testkit;

import static dev.mcts.testkit.MctsAssertions.assertThatPlanner;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.testkit.PlannerProblem.Position;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

class PlannerAssertTest {
    /** A planner that answers by a rule, without searching. */
    private record Scripted<S>(Function<S, Integer> rule) implements Planner<S, Integer> {
        @Override
        public Decision<Integer> search(S state, Budget budget) {
            return Decision.builder(List.of(ActionStats.of(rule.apply(state), 0, 0)))
                    .build();
        }

        @Override
        public Decision<Integer> search(
                S state, Budget budget, Duration interval, Consumer<? super Decision<Integer>> progress) {
            return search(state, budget);
        }

        @Override
        public void reset() {}
    }

    @Test
    void picksAllowsForSamplingErrorAndNoMore() {
        rightFor(87).picks(1, 0, 0.95);
        assertThatThrownBy(() -> rightFor(86).picks(1, 0, 0.95))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(
                        "Expected 1 in 0", "needs 87 of 100 seeds, but it was picked for 86", "-1 with seed 86");
    }

    @Test
    void aShareOfOneAllowsNoMiss() {
        rightFor(100).picksMatching(action -> action > 0, 0, 1);
        assertThatThrownBy(() -> rightFor(99).picksMatching(action -> action > 0, 0, 1))
                .hasMessageContaining("needs 100 of 100");
    }

    @Test
    void aTrueMeanPassesAndAClearlyHigherOneFails() {
        // Six steps cost 1 each on average, and the standard error of 100 episodes is 0.2.
        rightFor(100).earnsAtLeast(-6, new Line(), 0);
        assertThatThrownBy(() -> rightFor(100).earnsAtLeast(-4.5, new Line(), 0))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("Expected a mean return of at least -4.5, but 100 episodes gave -");
    }

    @Test
    void returnsAreDiscountedAndStopAtTheStepLimit() {
        Line endless = new Line() {
            @Override
            public Step<Integer> step(Integer place, Integer direction, UniformRandomProvider rng) {
                return new Step<>(place, 1);
            }

            @Override
            public double discount() {
                return 0.5;
            }
        };
        rightFor(100).withMaxSteps(3).earnsAtLeast(1.75, endless, 0);
        assertThatThrownBy(() -> rightFor(100).withMaxSteps(3).earnsAtLeast(1.76, endless, 0))
                .hasMessageContaining("gave 1.75000");
    }

    @Test
    void thePlannerMovesOnlyForItsPlayer() {
        Nim nim = new Nim();
        Function<Nim.Pile, Integer> perfect = pile -> Math.max(1, pile.stones() % 4);
        PlannerAssert<Nim.Pile, Integer> planner = assertThatPlanner(seed -> new Scripted<>(perfect));

        planner.earnsAtLeast(1, nim, Nim.START, 0, nim::randomAction);
        assertThatThrownBy(() -> planner.earnsAtLeast(-0.9, nim, Nim.START, 1, (pile, rng) -> perfect.apply(pile)))
                .hasMessageContaining("mean payoff of at least -0.9, but 100 episodes gave -1.0");
        assertThatThrownBy(() -> planner.withMaxSteps(2).earnsAtLeast(0, nim, Nim.START, 0, nim::randomAction))
                .hasMessageContaining("unfinished after 2 steps");
    }

    @Test
    void anIllegalActionFails() {
        PlannerAssert<DiceRace.Total, Integer> planner = assertThatPlanner(seed -> new Scripted<>(total -> 20));
        assertThatThrownBy(() -> planner.earnsAtLeast(0, new DiceRace(), DiceRace.START, 0, (total, rng) -> 1))
                .hasMessageContaining("picked 20 in Total[pips=0, mover=0], where it is not legal");
    }

    @Test
    void searchesWithTheGivenBudget() {
        PlannerAssert<Position, Double> planner = assertThatPlanner(
                seed -> new FlatPlanner<>(new PlannerProblem().asMdp(), seed, FlatPlanner.Fault.NONE));
        planner.withSeeds(10).withBudget(Budget.simulations(200)).picks(0.5, PlannerProblem.START, 1);
        assertThatThrownBy(() -> planner.withBudget(Budget.simulations(0)).picks(0.5, PlannerProblem.START, 1))
                .hasMessageContaining("it was picked for 0");
    }

    @Test
    void refusesClaimsThatCouldNotFail() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rightFor(0).picks(1, 0, 0.05))
                .withMessageContaining("100 seeds could never refute");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rightFor(0).picks(1, 0, 95))
                .withMessageContaining("at most 1, but was 95");
        assertThatIllegalArgumentException().isThrownBy(() -> rightFor(0).earnsAtLeast(0, new Line(), 6));
        assertThatIllegalArgumentException().isThrownBy(() -> rightFor(0).earnsAtLeast(Double.NaN, new Line(), 0));
        assertThatIllegalArgumentException().isThrownBy(() -> rightFor(0).withSeeds(9));
    }

    private static PlannerAssert<Integer, Integer> rightFor(int seeds) {
        return assertThatPlanner(seed -> new Scripted<>(place -> seed < seeds ? 1 : -1));
    }
}
