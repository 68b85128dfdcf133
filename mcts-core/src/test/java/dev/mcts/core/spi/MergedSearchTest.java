package dev.mcts.core.spi;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.api.Budget.time;
import static dev.mcts.core.fixtures.FlatMonteCarlo.FLAT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import dev.mcts.api.Mdp;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.core.Mcts;
import dev.mcts.core.fixtures.Mdps;
import dev.mcts.testkit.PlannerContract;
import dev.mcts.testkit.PlannerProblem;
import dev.mcts.testkit.PlannerProblem.Position;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import net.jqwik.api.Example;

/** A kind from outside gets threads for free, and stays repeatable. */
class MergedSearchTest implements PlannerContract {
    @Override
    public Planner<Position, Double> planner(PlannerProblem problem, long seed) {
        return Mcts.builder().planner(FLAT).seed(seed).threads(3).build(problem.asMdp());
    }

    @Example
    void addsUpVisitsAndAveragesValuesByAction() {
        Decision<Integer> decision = search(Mdps.bandit(1, 5, 3), 4, 1_200);

        assertThat(decision.actions())
                .containsExactly(ActionStats.of(1, 400, 5), ActionStats.of(2, 400, 3), ActionStats.of(0, 400, 1));
    }

    @Example
    void aThreadThatRanNothingHasNoVote() {
        for (int threads = 2; threads < 10; threads++) {
            Decision<Integer> decision = search(Mdps.bandit(1, 2, 3), threads, 1);

            assertThat(decision.simulations()).isOne();
            assertThat(decision.actions().get(0).visits()).isOne();
        }
    }

    @Example
    void aShortSearchStaysOnTheCallersThread() {
        List<Runnable> offered = new ArrayList<>();
        Planner<Integer, Integer> planner = Mcts.builder()
                .planner(FLAT)
                .threads(3)
                .executor(offered::add)
                .ticker(() -> 0)
                .build(Mdps.bandit(1, 5, 3));

        assertThat(planner.search(0, time(Duration.ofMillis(1)).or(simulations(30)))
                        .actions())
                .containsExactly(ActionStats.of(1, 10, 5), ActionStats.of(2, 10, 3), ActionStats.of(0, 10, 1));
        assertThat(offered).isEmpty();
        planner.search(0, time(Duration.ofMillis(2)).or(simulations(30)));
        assertThat(offered).hasSize(2);
    }

    @Example
    void threadsDrawDifferentNumbers() {
        Set<Double> draws = ConcurrentHashMap.newKeySet();
        Mdp<Integer, Integer> mdp = Mdps.of(
                1,
                state -> ActionSpace.range(0, 0),
                (state, action, rng) -> new Step<>(1, draws.add(rng.nextDouble()) ? 1 : 0),
                state -> state == 1);

        assertThat(search(mdp, 4, 100).value()).isEqualTo(1);
    }

    private static Decision<Integer> search(Mdp<Integer, Integer> mdp, int threads, int budget) {
        return Mcts.builder().planner(FLAT).seed(1).threads(threads).build(mdp).search(0, simulations(budget));
    }
}
