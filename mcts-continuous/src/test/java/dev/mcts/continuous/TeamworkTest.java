package dev.mcts.continuous;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.continuous.ContinuousPlanners.STATE_TREE;
import static dev.mcts.continuous.Line.START;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.continuous.Line.Spot;
import dev.mcts.core.Mcts;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;

/** What the state tree's threads gain together, where each has as many simulations as one alone. */
class TeamworkTest {
    private static final int THREADS = 6;

    @Test
    void theyFollowTheBestLineThatAnyHasFound() {
        Line<Integer> rugged = Line.of(25, List.of(1, 2, 3), TeamworkTest::scramble);
        UniformRandomProvider world = RandomSource.SPLIT_MIX_64.create(1L);

        for (long seed = 0; seed < 5; seed++) {
            Planner<Spot, Integer> planner = inTurn(THREADS, seed).build(rugged);
            double promised = Double.NEGATIVE_INFINITY;
            double earned = 0;
            for (Spot spot = START; !rugged.isTerminal(spot); ) {
                // Now and then most threads get no simulation, as when they start late.
                Decision<Integer> decision = planner.search(spot, simulations(spot.time() % 3 == 2 ? 1 : 3 * THREADS));
                assertThat(earned + decision.value()).isGreaterThan(promised - 1e-9);
                promised = earned + decision.value();
                Step<Spot> step = rugged.step(spot, decision.action(), world);
                earned += step.reward();
                spot = step.state();
            }
            assertThat(earned).isCloseTo(promised, within(1e-9));
        }
    }

    @Test
    void aThreadThatMeetsTheHorizonLaterSpoilsNoLine() {
        Line<Integer> endless = Line.of(Line.ENDLESS, List.of(1, 2, 3), TeamworkTest::scramble);

        for (long seed = 0; seed < 10; seed++) {
            Planner<Spot, Integer> planner = inTurn(THREADS, seed).horizon(20).build(endless);
            // A single simulation always goes to the first thread.
            for (int search = 0; search < 100; search++) {
                planner.search(START, simulations(1));
            }
            double ofFirstThread = planner.search(START, simulations(1)).value();

            assertThat(planner.search(START, simulations(THREADS)).value()).isGreaterThan(ofFirstThread - 1e-9);
        }
    }

    @Test
    void theyRefineOnePlan() {
        assertThat(meanMiss(1, THREADS)).isLessThan(meanMiss(1, 1) / 400);
    }

    /** In a longer episode the root's own actions decide. */
    @Test
    void eachGoesOnFromTheBestActionOfTheOthers() {
        assertThat(meanMiss(8, THREADS)).isLessThan(meanMiss(8, 1) / 2.5);
    }

    private static double meanMiss(int length, int threads) {
        double[] ones = new double[6];
        Arrays.fill(ones, 1);
        ActionSpace<List<Double>> cube = ActionSpace.box(Box.of(new double[ones.length], ones));
        Line<List<Double>> aim = new Line<>(length, spot -> cube, (spot, shares, rng) -> spot.stay(-miss(shares)));
        return LongStream.range(0, 10)
                .mapToObj(seed -> inTurn(threads, seed).build(aim).search(START, simulations(20L * threads)))
                .mapToDouble(decision -> miss(decision.action()))
                .average()
                .orElseThrow();
    }

    private static Step<Spot> scramble(Spot spot, int stride, UniformRandomProvider rng) {
        double x = (7.3 * spot.x() + 0.31 * stride) % 1;
        return spot.moveTo(x, x);
    }

    private static double miss(List<Double> shares) {
        return shares.stream().mapToDouble(x -> (x - 0.3) * (x - 0.3)).sum();
    }

    /** The caller runs the threads' parts one after another, and the clock stands still, so a seed repeats. */
    private static StateTreeBuilder inTurn(int threads, long seed) {
        return Mcts.builder()
                .planner(STATE_TREE)
                .seed(seed)
                .threads(threads)
                .executor(Runnable::run)
                .ticker(() -> 0);
    }
}
