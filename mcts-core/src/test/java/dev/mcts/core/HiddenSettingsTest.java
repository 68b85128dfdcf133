package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.uct;
import static dev.mcts.core.fixtures.Searches.visits;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Mdp;
import dev.mcts.api.Planner;
import dev.mcts.api.Seat;
import dev.mcts.api.Step;
import dev.mcts.api.StopReason;
import dev.mcts.core.fixtures.Bluff;
import dev.mcts.core.fixtures.Mdps;
import dev.mcts.core.fixtures.RepeatedMatrix;
import dev.mcts.core.fixtures.Tiger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every planner promises, for each way of planning where something is hidden. */
class HiddenSettingsTest {
    /** A problem in any unit, and a root to search from. */
    record Kind<R>(String name, BiFunction<UctBuilder, Double, Planner<R, Integer>> planners, R root) {
        Planner<R, Integer> build(UctBuilder builder) {
            return planners.apply(builder, 1.0);
        }

        Decision<Integer> search(UctBuilder builder, int simulations) {
            return build(builder).search(root, Budget.simulations(simulations));
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static List<Kind<?>> kinds() {
        return List.of(
                new Kind<>("belief", (builder, unit) -> builder.build(new Tiger(0.85, unit)), Tiger.EVEN),
                new Kind<>("small game", (builder, unit) -> builder.build(new Bluff(1, unit)), Bluff.LOW),
                new Kind<>(
                        "large game", (builder, unit) -> builder.build(new Bluff(Integer.MAX_VALUE, unit)), Bluff.LOW),
                new Kind<>(
                        "simultaneous",
                        (builder, unit) -> builder.build(RepeatedMatrix.biased(unit, 4)),
                        new Seat<>(RepeatedMatrix.START, 1)));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    <R> void aUnitOnlyScalesTheValues(Kind<R> kind) {
        Decision<Integer> plain = kind.search(uct(1), 300);
        for (double unit : new double[] {0x1p-200, 0x1p900}) {
            Decision<Integer> scaled = kind.planners.apply(uct(1), unit).search(kind.root, simulations(300));

            assertThat(scaled.actions())
                    .isEqualTo(plain.actions().stream()
                            .map(stats -> ActionStats.of(stats.action(), stats.visits(), stats.value() * unit))
                            .toList());
            assertThat(scaled.probability(0)).isEqualTo(plain.probability(0));
        }
    }

    @ParameterizedTest
    @MethodSource("kinds")
    <R> void progressAndTheViewChangeNothing(Kind<R> kind) {
        AtomicLong clock = new AtomicLong();
        List<Decision<Integer>> reports = new ArrayList<>();
        Decision<Integer> watched = kind.build(uct(1).treeView(20).ticker(clock::incrementAndGet))
                .search(kind.root, simulations(300), Duration.ofNanos(3), reports::add);

        assertThat(reports).isNotEmpty();
        assertThat(watched.actions()).isEqualTo(kind.search(uct(1), 300).actions());
        assertThat(watched.detail(TreeView.class)
                        .orElseThrow()
                        .root()
                        .children()
                        .get(0)
                        .action())
                .contains(watched.action());
    }

    @ParameterizedTest
    @MethodSource("kinds")
    <R> void stopsOnTime(Kind<R> kind) {
        Decision<Integer> decision = kind.build(uct(1).ticker(new AtomicLong()::incrementAndGet))
                .search(kind.root, Budget.time(Duration.ofNanos(30)));

        assertThat(decision.stopReason()).isEqualTo(StopReason.TIME);
        assertThat(decision.simulations()).isPositive();
    }

    @ParameterizedTest
    @MethodSource("kinds")
    <R> void remembersUnlessToldNotTo(Kind<R> kind) {
        Planner<R, Integer> planner = kind.build(uct(1));
        Planner<R, Integer> forgetful = kind.build(uct(1).reuse(false));
        long visits = visits(planner.search(kind.root, simulations(300)));
        forgetful.search(kind.root, simulations(300));

        assertThat(visits(planner.search(kind.root, simulations(0))))
                .isEqualTo(visits)
                .isPositive();
        assertThat(forgetful.search(kind.root, simulations(0)).value()).isNaN();
        planner.reset();
        assertThat(planner.search(kind.root, simulations(0)).value()).isNaN();
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void threadsKeepToTheBudgetAndTheCap(Kind<?> kind) {
        for (int threads : new int[] {1, 3}) {
            Decision<Integer> decision = kind.search(uct(1).threads(threads).maxNodes(40), 400);

            assertThat(decision.simulations()).isEqualTo(400);
            assertThat(decision.nodes()).isBetween(1L, 40L);
            assertThat(IntStream.range(0, 3).mapToDouble(decision::probability).sum())
                    .isCloseTo(1, within(1e-9));
        }
        assertThat(kind.search(uct(1).threads(3), 400).value()).isFinite();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> kind.search(uct(1).maxNodes(2), 10))
                .withMessageContaining("maxNodes");
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void refusesByNameWhatCannotApply(Kind<?> kind) {
        Map<String, UctBuilder> settings = Map.of(
                "textbook", uct(1).textbook(),
                "selection", uct(1).selection(Selections.puct()),
                "rave", uct(1).rave(1),
                "expansionThreshold", uct(1).expansionThreshold(2),
                "transpositions", uct(1).transpositions(true),
                "rootNoise", uct(1).rootNoise(0.5, 1),
                "gumbel", uct(1).gumbel(2, 1),
                "finalChoice", uct(1).finalChoice(FinalChoice.HIGHEST_VALUE),
                "temperature", uct(1).temperature(1),
                "stopEarly", uct(1).stopEarly(true));

        settings.forEach((name, builder) -> assertThatIllegalArgumentException()
                .isThrownBy(() -> kind.build(builder))
                .withMessageStartingWith(name + " does not apply"));
    }

    @Test
    void gamesRefuseMore() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> uct(1).actionWidening(1, 1).build(new Bluff(1, 1)))
                .withMessage("actionWidening does not apply to a HiddenGame");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> uct(1).exploration(1).build(RepeatedMatrix.biased(1, 1)))
                .withMessage("exploration does not apply to a SimultaneousGame");
    }

    @Test
    void episodesFollowTheBelief() {
        Comparison comparison = Episodes.of(new Tiger(1, 1), Tiger.EVEN)
                .count(2)
                .maxSteps(2)
                .policy("rule", (belief, rng) -> belief.weights().size() > 1 ? Tiger.LISTEN : 1 - belief.sample(rng))
                .play();

        assertThat(comparison.returns("rule")).containsOnly(-1 + 0.95 * 10);
    }

    @Test
    void matchesPayTheContendersOwnSeat() {
        Comparison cards = Episodes.against(new Bluff(1, 1), (view, rng) -> 0)
                .count(20)
                .policy("bold", (view, rng) -> 1)
                .play();
        RepeatedMatrix firstWins = new RepeatedMatrix(List.of(List.of(1.0, 3.0), List.of(0.0, 0.0)), 1);
        Comparison bids = Episodes.against(
                        firstWins,
                        RepeatedMatrix.START,
                        simulations(300),
                        seed -> uct(seed).build(firstWins))
                .count(10)
                .policy("poor", (seat, rng) -> 1)
                .play();

        assertThat(cards.returns("bold")).containsOnly(1);
        assertThat(Arrays.stream(bids.returns("poor")).distinct()).containsExactlyInAnyOrder(0.0, -3.0);
    }

    @Test
    void aTemperatureGivesItsProbabilities() {
        Mdp<Integer, Integer> arms = Mdps.of(
                1,
                state -> ActionSpace.range(0, 1),
                (state, arm, rng) -> new Step<>(1, arm * rng.nextDouble()),
                state -> state == 1);
        Decision<Integer> decision = uct(1).temperature(1).build(arms).search(0, simulations(50));

        assertThat(decision.actions())
                .allSatisfy(stats -> assertThat(decision.probability(stats.action()))
                        .isCloseTo(stats.visits() / 50.0, within(1e-9)));
    }
}
