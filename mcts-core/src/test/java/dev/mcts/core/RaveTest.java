package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.DrawnGame.after;
import static dev.mcts.core.fixtures.DrawnGame.end;
import static dev.mcts.core.fixtures.DrawnGame.turn;
import static dev.mcts.core.fixtures.Searches.uct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.mcts.api.Game;
import dev.mcts.api.ModelException;
import dev.mcts.api.Planner;
import dev.mcts.core.fixtures.DrawnGame;
import dev.mcts.core.fixtures.DrawnGame.Node;
import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RaveTest {
    /** One player takes five of forty items in any order, and gets the sum of their numbers. */
    record Picking() implements Game<Long, Integer> {
        @Override
        public int players() {
            return 1;
        }

        @Override
        public int player(Long taken) {
            return 0;
        }

        @Override
        public List<Integer> actions(Long taken) {
            return IntStream.range(0, 40)
                    .filter(item -> (taken & (1L << item)) == 0)
                    .boxed()
                    .toList();
        }

        @Override
        public Long next(Long taken, Integer item) {
            return taken | (1L << item);
        }

        @Override
        public boolean isTerminal(Long taken) {
            return Long.bitCount(taken) == 5;
        }

        @Override
        public double payoff(Long taken, int player) {
            return IntStream.range(0, 40)
                    .filter(item -> (taken & (1L << item)) != 0)
                    .sum();
        }
    }

    /** Actions 0, 1 and 2 each lead to a state that only a rollout values. */
    private static final Node ROOT =
            turn("", 0, after("0", 9, end("", 0, 0)), after("1", 9, end("", 0, 0)), after("2", 9, end("", 0, 0)));

    @Test
    void helpsWhereOrderDoesNotMatter() {
        Function<Integer, Double> meanPick = equivalence -> IntStream.range(0, 60)
                .map(seed -> uct(seed)
                        .rave(equivalence)
                        .exploration(0.1)
                        .textbook()
                        .build(new Picking())
                        .search(0L, simulations(80))
                        .action())
                .average()
                .orElseThrow();

        assertThat(meanPick.apply(3_000)).isGreaterThan(meanPick.apply(0) + 2);
    }

    @Test
    void keysAndEqualsGiveTheSameSearch() {
        UctBuilder builder = uct(1).rave(100);

        assertThat(builder.problem(new Picking())
                        .actionKeys(item -> 1_000 * item)
                        .build()
                        .search(0L, simulations(500))
                        .actions())
                .isEqualTo(builder.build(new Picking())
                        .search(0L, simulations(500))
                        .actions());
    }

    @Test
    void creditsAnActionOnlyToWhoeverPlayedItFirst() {
        // The first simulation plays some action k, and then the trace has the mover first on k + 1 but not on k + 2.
        List<List<Double>> seen = valuesSeen(100, 2, (key, returns) -> {
            returns.trace(1, (key + 2) % 3);
            returns.trace(0, (key + 2) % 3);
            returns.trace(0, (key + 1) % 3);
            returns.trace(1, (key + 1) % 3);
            return 1.0;
        });

        assertThat(seen.get(1)).containsExactlyInAnyOrder(1.0, 1.0, Double.NaN);
    }

    @Test
    void blendsByTheScheduleAndCountsAnActionOnceASimulation() {
        // The first edge wins for itself, and then loses as part of the second edge's simulation.
        AtomicInteger firstKey = new AtomicInteger(-1);
        List<List<Double>> seen = valuesSeen(2, 3, (key, returns) -> {
            if (firstKey.compareAndSet(-1, key)) {
                return 1.0;
            }
            returns.trace(0, firstKey.get());
            returns.trace(0, firstKey.get());
            return -1.0;
        });

        // n = 1 and q = 1, against 2 samples of mean 0.5: beta = 2 / (1 + 2 + 1 * 2 / 2).
        assertThat(seen.get(2)).containsExactly(0.75, 0.0, Double.NaN);
    }

    @Test
    void aHugeKeyIsAFaultOfTheProblem() {
        Planner<Long, Integer> planner = uct(1).rave(10)
                .problem(new Picking())
                .actionKeys(item -> Integer.MAX_VALUE)
                .build();

        assertThatExceptionOfType(ModelException.class)
                .isThrownBy(() -> planner.search(0L, simulations(5)))
                .withMessageContaining("keys must be at most 1048575");
    }

    /** Takes the root's edges in turn, and returns their values as the rule saw them before each simulation. */
    private static List<List<Double>> valuesSeen(
            double equivalence, int budget, BiFunction<Integer, Returns, Double> script) {
        List<List<Double>> seen = new ArrayList<>();
        Selection inTurn = (edges, exploration) -> {
            seen.add(IntStream.range(0, edges.size()).mapToObj(edges::value).toList());
            return seen.size() - 1;
        };
        Rollout<Node> rollout = (leaf, stepsLeft, rng, returns) -> {
            double payoff = script.apply(Integer.valueOf(leaf.name()), returns);
            returns.set(0, payoff);
            returns.set(1, -payoff);
        };
        uct(1).rave(equivalence)
                .selection(inTurn)
                .problem(DrawnGame.BOUNDED)
                .actionKeys(Integer::parseInt)
                .rolloutFactory(() -> rollout)
                .build()
                .search(ROOT, simulations(budget));
        return seen;
    }
}
