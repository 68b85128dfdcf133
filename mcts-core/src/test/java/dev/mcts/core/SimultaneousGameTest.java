package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.RepeatedMatrix.START;
import static dev.mcts.core.fixtures.Searches.uct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.Decision;
import dev.mcts.api.ModelException;
import dev.mcts.api.Planner;
import dev.mcts.api.Seat;
import dev.mcts.api.SimultaneousGame;
import dev.mcts.core.fixtures.RepeatedMatrix;
import dev.mcts.core.fixtures.RepeatedMatrix.Score;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;

class SimultaneousGameTest {
    private static final Seat<Score> FIRST = new Seat<>(START, 0);

    @Property(tries = 12, seed = "1")
    void exploitabilityFallsTowardsZero(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 6) int rows,
            @ForAll @IntRange(min = 2, max = 6) int columns) {
        RepeatedMatrix game = randomMatrix(seed, rows, columns);
        Planner<Seat<Score>, Integer> planner = uct(seed).build(game);

        assertThat(exploitability(game, planner, 300)).isLessThan(0.1);
        assertThat(exploitability(game, planner, 3_000)).isLessThan(0.005);
    }

    @Test
    void alsoWhereJointActionsAreTooManyToAverageOver() {
        RepeatedMatrix game = randomMatrix(1, 20, 20);
        Planner<Seat<Score>, Integer> planner = uct(1).build(game);
        double uniform = exploitability(game, planner, 0);

        assertThat(exploitability(game, planner, 20_000)).isLessThan(uniform / 4);
    }

    @Test
    void drawsItsActionByTheProbabilities() {
        Planner<Seat<Score>, Integer> planner = uct(1).build(RepeatedMatrix.biased(1, 2));
        Decision<Integer> decision = planner.search(FIRST, simulations(3_000));
        int[] drawn = new int[3];
        for (int draw = 0; draw < 1_600; draw++) {
            drawn[planner.search(FIRST, simulations(0)).action()]++;
        }

        int[] sixteenths = {1, 10, 5};
        for (int action = 0; action < 3; action++) {
            assertThat(decision.probability(action)).isCloseTo(sixteenths[action] / 16.0, within(0.03));
            assertThat(drawn[action] / 1_600.0).isCloseTo(decision.probability(action), within(0.05));
        }
    }

    @Test
    void takesTheBestActionAgainstOneWhoWaits() {
        RepeatedMatrix game = new RepeatedMatrix(List.of(List.of(1.0), List.of(3.0), List.of(2.0)), 2);
        Decision<Integer> decision = uct(1).build(game).search(FIRST, simulations(500));

        assertThat(decision.probability(1)).isGreaterThan(0.99);
        assertThat(decision.value()).isCloseTo(6, within(0.1));
    }

    @Test
    void hooksValueTheLeaves() {
        SimultaneousGame<Score, Integer> game = new RepeatedMatrix(List.of(List.of(1.0), List.of(1.0)), 9);

        assertThat(uct(1).problem(game)
                        .evaluator((score, player) -> 7)
                        .build()
                        .search(FIRST, simulations(1))
                        .value())
                .isEqualTo(7);
        Set<Integer> asked = new HashSet<>();
        Decision<Integer> rolledOut = uct(1).problem(game)
                .rollout((seat, rng) -> {
                    asked.add(seat.player());
                    return 0;
                })
                .build()
                .search(FIRST, simulations(1));
        assertThat(rolledOut.value()).isEqualTo(9);
        assertThat(asked).containsExactlyInAnyOrder(0, 1);
    }

    @Test
    void dropsStatesThatArePast() {
        Planner<Seat<Score>, Integer> planner = uct(1).build(RepeatedMatrix.biased(1, 2));

        assertThat(IntStream.range(0, 500)
                        .mapToLong(game -> planner.search(new Seat<>(new Score(0, 100 * game), 0), simulations(5))
                                .nodes())
                        .max()
                        .orElseThrow())
                .isLessThan(5_000);
    }

    @Test
    void refusesBadSeatsAndPlayersWithoutActions() {
        Planner<Seat<Score>, Integer> planner = uct(1).build(RepeatedMatrix.biased(1, 1));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> planner.search(new Seat<>(START, 2), simulations(1)))
                .withMessageContaining("from 0 to 1, but was 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> planner.search(new Seat<>(new Score(1, 0), 0), simulations(1)))
                .withMessageContaining("terminal");
        assertThatThrownBy(() ->
                        uct(1).build(new RepeatedMatrix(List.of(List.of()), 1)).search(FIRST, simulations(1)))
                .isInstanceOf(ModelException.class)
                .hasMessageContainingAll("actions(" + START + ", 1) is empty", "waits");
    }

    private static RepeatedMatrix randomMatrix(long seed, int rows, int columns) {
        UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(seed);
        return new RepeatedMatrix(
                Stream.generate(() -> rng.doubles(columns).boxed().toList())
                        .limit(rows)
                        .toList(),
                1);
    }

    /** Returns the mean of what the two best responses win. */
    private static double exploitability(RepeatedMatrix game, Planner<Seat<Score>, Integer> planner, int simulations) {
        Decision<Integer> first = planner.search(FIRST, simulations(simulations));
        Decision<Integer> second = planner.search(new Seat<>(START, 1), simulations(0));
        List<Integer> rows = game.actions(START, 0);
        List<Integer> columns = game.actions(START, 1);
        double most = rows.stream()
                .mapToDouble(row -> columns.stream()
                        .mapToDouble(column -> second.probability(column)
                                * game.rows().get(row).get(column))
                        .sum())
                .max()
                .orElseThrow();
        double least = columns.stream()
                .mapToDouble(column -> rows.stream()
                        .mapToDouble(row ->
                                first.probability(row) * game.rows().get(row).get(column))
                        .sum())
                .min()
                .orElseThrow();
        return (most - least) / 2;
    }
}
