package dev.mcts.continuous;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.continuous.ContinuousPlanners.DPW;
import static dev.mcts.continuous.ContinuousPlanners.KR_UCT;
import static dev.mcts.continuous.ContinuousPlanners.STATE_TREE;
import static dev.mcts.continuous.ContinuousPlanners.WUCT;
import static dev.mcts.continuous.Line.START;
import static dev.mcts.testkit.MctsAssertions.assertThatMdp;
import static dev.mcts.testkit.MctsAssertions.assertThatPlanner;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.EnumSource.Mode.EXCLUDE;

import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import dev.mcts.testkit.SolvedGame;
import dev.mcts.testkit.SolvedMdp;
import java.util.function.Function;
import java.util.function.LongFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlayQualityTest {
    @ParameterizedTest
    @EnumSource(
            mode = EXCLUDE,
            names = {"DPW", "KR_UCT", "EXACT_WUCT"})
    void aMemoryClearsTheTrapIn400Simulations(Variant variant) {
        assertClearsTheTrap(seed -> variant.build(new Trap(), builder -> builder.seed(seed)), 400);
    }

    @Test
    void soDoesExactWuct() {
        assertClearsTheTrap(
                seed -> Mcts.builder().planner(WUCT).exact().seed(seed).build(new Trap()), 300);
    }

    @Test
    void dpwNeedsThousands() {
        assertClearsTheTrap(seed -> Mcts.builder().planner(DPW).seed(seed).build(new Trap()), 10_000);
    }

    @Test
    void theThesisPresetSettlesForSafetyAtFirst() {
        assertThatPlanner(seed -> Mcts.builder()
                        .planner(STATE_TREE)
                        .thesisPreset()
                        .seed(seed)
                        .build(new Trap()))
                .withBudget(simulations(100))
                .withSeeds(20)
                .picksMatching(stride -> stride < 0.8, Trap.ORIGIN, 0.9);
    }

    @Test
    void theStateTreeApproachesValueIteration() {
        assertNearlyOptimal(mdp -> Mcts.builder()
                .planner(STATE_TREE)
                .seed(1)
                .problem(mdp, (state, depth) -> state)
                .build());
    }

    @Test
    void dpwApproachesValueIteration() {
        assertNearlyOptimal(
                mdp -> Mcts.builder().planner(DPW).outcomeWidening(1, 1).seed(1).build(mdp));
    }

    @Property(tries = 50, seed = "1")
    void theStateTreeApproachesMinimax(@ForAll long seed) {
        SolvedGame game = SolvedGame.random(20, seed);
        var planner = Mcts.builder()
                .planner(STATE_TREE)
                .seed(seed)
                .problem(game, (state, depth) -> state)
                .build();

        Decision<Integer> decision = planner.search(game.start(), simulations(2_000));

        assertThat(game.value(game.start(), decision.action())).isEqualTo(game.value(game.start()));
        assertThat(decision.value())
                .isCloseTo(game.value(game.start()), within(0.1 * (game.maxPayoff() - game.minPayoff())));
    }

    @Property(tries = 50, seed = "1")
    void krUctWithoutNoiseApproachesMinimax(@ForAll long seed) {
        SolvedGame game = SolvedGame.random(10, seed);
        var planner = Mcts.builder()
                .planner(KR_UCT)
                .seed(seed)
                .problem(game, Variant.<Integer, Integer>steadyHand())
                .build();

        Decision<Integer> decision = planner.search(game.start(), simulations(3_000));

        assertThat(game.value(game.start(), decision.action())).isEqualTo(game.value(game.start()));
    }

    @Test
    void theTestProblemsObeyTheirContracts() {
        assertThatMdp(new Trap()).obeysContractFrom(Trap.ORIGIN);
        assertThatMdp(Line.walk(5, 1)).obeysContractFrom(START);
    }

    /** A finite search may miss a narrow lead in one problem, so the loss is added up over many. */
    private static void assertNearlyOptimal(Function<SolvedMdp, Planner<Integer, Integer>> planners) {
        double loss = 0;
        double lossOfRandomPlay = 0;
        for (long seed = 0; seed < 30; seed++) {
            SolvedMdp mdp = SolvedMdp.random(8, seed);
            int start = mdp.start();
            int chosen = planners.apply(mdp).search(start, simulations(2_000)).action();
            loss += mdp.value(start) - mdp.value(start, chosen);
            lossOfRandomPlay += mdp.actions(start).listed().stream()
                    .mapToDouble(action -> mdp.value(start) - mdp.value(start, action))
                    .average()
                    .orElseThrow();
        }
        assertThat(loss).isLessThan(0.05 * lossOfRandomPlay);
    }

    private static void assertClearsTheTrap(LongFunction<Planner<Line.Spot, Double>> planners, int simulations) {
        assertThatPlanner(planners)
                .withBudget(simulations(simulations))
                .withSeeds(40)
                .earnsAtLeast(1.55, new Trap(), Trap.ORIGIN);
    }
}
