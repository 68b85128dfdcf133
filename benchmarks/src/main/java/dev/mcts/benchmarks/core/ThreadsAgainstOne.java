package dev.mcts.benchmarks.core;

import static dev.mcts.continuous.ContinuousPlanners.STATE_TREE;
import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.benchmarks.continuous.TreasureOptimum;
import dev.mcts.core.Estimate;
import dev.mcts.core.Matches;
import dev.mcts.core.Mcts;
import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import dev.mcts.examples.problems.Heading;
import dev.mcts.examples.problems.TreasureHunt;
import dev.mcts.examples.problems.TreasureHunt.Place;
import java.time.Duration;
import java.util.Locale;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** Prints how two threads decide against one at equal time. Name {@code connect-four} or {@code treasure}. It needs two idle cores. */
public final class ThreadsAgainstOne {
    private static final Budget MOMENT = Budget.time(Duration.ofMillis(20));

    private static final int EPISODES = 400;
    private static final int WARM_UP_EPISODES = 4;

    private ThreadsAgainstOne() {}

    public static void main(String[] args) {
        for (String problem : args) {
            switch (problem) {
                case "connect-four" -> printConnectFour();
                case "treasure" -> printTreasureHunt();
                default -> throw new IllegalArgumentException("name connect-four or treasure, not " + problem);
            }
        }
    }

    private static void printConnectFour() {
        ConnectFour game = new ConnectFour();
        System.out.println(Matches.of(game, ConnectFourBoard.EMPTY)
                .rounds(200)
                .randomOpening(2)
                .threads(1)
                .planner(
                        "two",
                        MOMENT,
                        seed -> Mcts.builder()
                                .planner(UCT)
                                .seed(seed)
                                .threads(2)
                                .build(game))
                .planner(
                        "one",
                        MOMENT,
                        seed -> Mcts.builder().planner(UCT).seed(seed).build(game))
                .play());
    }

    /** Both play so well that luck hides any difference in what they earn. So each step's regret is added up too. */
    private static void printTreasureHunt() {
        TreasureHunt hunt = TreasureHunt.withCompass(15);
        TreasureOptimum optimum = new TreasureOptimum(hunt);
        double[] gains = new double[EPISODES];
        double[] regretsOfOne = new double[EPISODES];
        double[] regretsSaved = new double[EPISODES];
        for (int seed = -WARM_UP_EPISODES; seed < EPISODES; seed++) {
            Outcome one = play(hunt, optimum, 1, seed);
            Outcome two = play(hunt, optimum, 2, seed);
            gains[Math.max(0, seed)] = two.earned - one.earned;
            regretsOfOne[Math.max(0, seed)] = one.regret;
            regretsSaved[Math.max(0, seed)] = one.regret - two.regret;
        }
        System.out.printf(Locale.ROOT, "optimal return: %.5f%n", optimum.value(TreasureHunt.START));
        System.out.println("regret of one: " + Estimate.of(regretsOfOne));
        System.out.println("return of two less one: " + Estimate.of(gains));
        System.out.println("the same without luck: " + Estimate.of(regretsSaved));
    }

    private record Outcome(double earned, double regret) {}

    private static Outcome play(TreasureHunt hunt, TreasureOptimum optimum, int threads, long seed) {
        Planner<Place, Heading> planner =
                Mcts.builder().planner(STATE_TREE).seed(seed).threads(threads).build(hunt);
        UniformRandomProvider world = RandomSource.SPLIT_MIX_64.create(seed);
        double earned = 0;
        double regret = 0;
        for (Place place = TreasureHunt.START; !hunt.isTerminal(place); ) {
            Heading heading = planner.search(place, MOMENT).action();
            regret += optimum.regret(place, heading);
            Step<Place> step = hunt.step(place, heading, world);
            earned += step.reward();
            place = step.state();
        }
        return new Outcome(earned, regret);
    }
}
