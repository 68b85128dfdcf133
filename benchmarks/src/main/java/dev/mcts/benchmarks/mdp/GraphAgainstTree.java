package dev.mcts.benchmarks.mdp;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import dev.mcts.benchmarks.core.BurlapUct;
import dev.mcts.core.Comparison;
import dev.mcts.core.Episodes;
import dev.mcts.core.Mcts;
import dev.mcts.core.UctBuilder;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/**
 * Prints how default UCT and textbook UCT decide at equal steps and at equal time.
 * Time is that of the searching thread, so other load hardly shows. Name {@code regret} or {@code tiles}.
 */
public final class GraphAgainstTree {
    private static final int EPISODES = 10;
    /** Runs on a clock do not repeat, and where both play well a single slip would decide among ten. */
    private static final int TIMED_EPISODES = 50;

    private static final int MOST_DECISIONS = 30;
    private static final int STEPS = 10_000;
    private static final int STEPS_FOR_VALUE = 1_000_000;
    private static final Budget MOMENT = Budget.time(Duration.ofMillis(10));
    private static final int BURLAP_HORIZON = 100;
    private static final LongSupplier THREAD_TIME = ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime;

    private GraphAgainstTree() {}

    public static void main(String[] args) {
        for (String part : args) {
            switch (part) {
                case "regret" -> printRegrets();
                case "tiles" -> printTiles();
                default -> throw new IllegalArgumentException("name regret or tiles, not " + part);
            }
        }
    }

    private static void printRegrets() {
        System.out.println(
                "problem: regret by steps of default, textbook, BURLAP; by time of default, textbook; value errors");
        for (TabularMdp mdp : TextbookMdps.all()) {
            double random = regret(mdp, 200, seed -> {
                UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(seed);
                return state -> mdp.actions(state).sample(rng);
            });
            Supplier<Budget> steps = () -> Budget.until(mdp.after(STEPS));
            int bias = (int) Math.ceil(Math.abs(mdp.value(0)));
            System.out.format(
                    Locale.ROOT,
                    "%s: %.3f %.3f %.3f; %.3f %.3f; %.1f%% %.0f%%%n",
                    mdp.name,
                    regret(mdp, EPISODES, false, steps) / random,
                    regret(mdp, EPISODES, true, steps) / random,
                    regret(
                                    mdp,
                                    EPISODES,
                                    seed -> state -> new BurlapUct<>(mdp, BURLAP_HORIZON, bias, seed + state)
                                            .choose(state, Integer.MAX_VALUE, mdp.after(STEPS)))
                            / random,
                    regret(mdp, TIMED_EPISODES, false, () -> MOMENT) / random,
                    regret(mdp, TIMED_EPISODES, true, () -> MOMENT) / random,
                    valueError(mdp, false),
                    valueError(mdp, true));
        }
    }

    private static void printTiles() {
        Tiles tiles = new Tiles();
        Budget budget = Budget.time(Duration.ofNanos(300_000));
        Comparison comparison = Episodes.of(tiles, Tiles.START)
                .count(4_000)
                .threads(1)
                .ticker(THREAD_TIME)
                .planner("default", budget, seed -> uct(false, seed).build(tiles))
                .planner("textbook", budget, seed -> uct(true, seed).build(tiles))
                .play();
        System.out.println(comparison + "\ndefault less textbook: " + comparison.difference("default", "textbook"));
    }

    private static double regret(TabularMdp mdp, int episodes, boolean isTextbook, Supplier<Budget> budget) {
        return regret(mdp, episodes, seed -> {
            Planner<Integer, Integer> planner = uct(isTextbook, seed).build(mdp);
            return state -> planner.search(state, budget.get()).action();
        });
    }

    /** Returns what the choices of an episode lose against the best ones, on average. */
    private static double regret(TabularMdp mdp, int episodes, LongFunction<IntUnaryOperator> players) {
        double lost = 0;
        for (long seed = 0; seed < episodes; seed++) {
            IntUnaryOperator player = players.apply(seed);
            UniformRandomProvider world = RandomSource.SPLIT_MIX_64.create(-1 - seed);
            double weight = 1;
            int state = 0;
            for (int left = MOST_DECISIONS; left > 0 && !mdp.isTerminal(state); left--) {
                int action = player.applyAsInt(state);
                lost += weight * (mdp.value(state) - mdp.value(state, action));
                weight *= mdp.discount();
                state = mdp.step(state, action, world).state();
            }
        }
        return lost / episodes;
    }

    private static double valueError(TabularMdp mdp, boolean isTextbook) {
        double value = uct(isTextbook, 0)
                .build(mdp)
                .search(0, Budget.until(mdp.after(STEPS_FOR_VALUE)))
                .value();
        return 100 * Math.abs(value / mdp.value(0) - 1);
    }

    private static UctBuilder uct(boolean isTextbook, long seed) {
        UctBuilder builder = Mcts.builder().planner(UCT).seed(seed).ticker(THREAD_TIME);
        return isTextbook ? builder.textbook() : builder;
    }
}
