package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.stats;
import static dev.mcts.core.fixtures.Searches.uct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Belief;
import dev.mcts.api.Decision;
import dev.mcts.api.ModelException;
import dev.mcts.api.ObservedStep;
import dev.mcts.api.Planner;
import dev.mcts.api.Pomdp;
import dev.mcts.api.Randoms;
import dev.mcts.api.WeightedPomdp;
import dev.mcts.core.fixtures.Tiger;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;

class PomdpTest {
    private static final int OVER = -1;

    private final UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(1L);

    private interface Rule<O> {
        ObservedStep<Integer, O> step(int state, int action, UniformRandomProvider rng);
    }

    /** Negative states are terminal. It fails a test that steps one, or plays an action that is not offered. */
    private static class Problem<O> implements Pomdp<Integer, Integer, O> {
        private final IntFunction<ActionSpace<Integer>> offered;
        private final Rule<O> rule;

        Problem(IntFunction<ActionSpace<Integer>> offered, Rule<O> rule) {
            this.offered = offered;
            this.rule = rule;
        }

        @Override
        public ActionSpace<Integer> actions(Integer state) {
            return offered.apply(state);
        }

        @Override
        public ObservedStep<Integer, O> step(Integer state, Integer action, UniformRandomProvider rng) {
            if (isTerminal(state) || !actions(state).contains(action)) {
                throw new AssertionError(action + " is illegal in " + state);
            }
            return rule.step(state, action, rng);
        }

        @Override
        public boolean isTerminal(Integer state) {
            return state < 0;
        }
    }

    /** Guess a hidden bit for 10 or -10, give up for 0, or pay 1 for a reading that never repeats. */
    private static class Gauge extends Problem<Double> {
        static final int GIVE_UP = 2;
        static final int READ = 3;

        Gauge() {
            super(
                    bit -> ActionSpace.range(0, READ),
                    (bit, action, rng) -> action == READ
                            ? new ObservedStep<>(bit, Randoms.normal(rng, bit, 0.2), -1)
                            : new ObservedStep<>(OVER, 0.0, action == GIVE_UP ? 0 : action == bit ? 10 : -10));
        }
    }

    private static final class WeightedGauge extends Gauge implements WeightedPomdp<Integer, Integer, Double> {
        @Override
        public double likelihood(Integer bit, Integer action, Integer next, Double reading) {
            return action == READ ? StrictMath.exp(-(reading - next) * (reading - next) / 0.08) : 1;
        }
    }

    @Test
    void opensWhenSureAndListensWhenNot() {
        for (int seed = 0; seed < 8; seed++) {
            Planner<Belief<Integer>, Integer> planner = uct(seed).build(new Tiger(0.85, 1));

            assertThat(planner.search(Belief.of(List.of(0)), simulations(500)).action())
                    .isEqualTo(1);
            assertThat(planner.search(Tiger.EVEN, simulations(500)).action()).isEqualTo(Tiger.LISTEN);
        }
    }

    @Test
    void waitsOnlyIfThatCanTellOrChangeSomething() {
        assertThat(choices((bit, action, own) -> new ObservedStep<>(bit, own.nextInt(2), -0.1)))
                .containsOnly(0);
        assertThat(choices((bit, action, own) -> new ObservedStep<>(bit, bit, -0.1)))
                .containsOnly(2);
        assertThat(choices((bit, action, own) -> new ObservedStep<>(0, 0, -0.1)))
                .containsOnly(2);
    }

    /** Returns the choices of several planners between guessing a bit that is mostly 0, and waiting (2) by a rule. */
    private static List<Integer> choices(Rule<Integer> wait) {
        Problem<Integer> guess = new Problem<>(
                bit -> ActionSpace.range(0, 2),
                (bit, action, own) -> action == 2
                        ? wait.step(bit, action, own)
                        : new ObservedStep<>(OVER, 0, action == bit ? 10 : -10));
        return IntStream.range(0, 5)
                .mapToObj(seed -> uct(seed)
                        .build(guess)
                        .search(Belief.of(List.of(0, 0, 1)), simulations(500))
                        .action())
                .toList();
    }

    @Test
    void paysForAReadingThatNeverRepeatsIfItHasALikelihood() {
        Decision<Integer> decision =
                uct(1).treeView(100).build(new WeightedGauge()).search(Tiger.EVEN, simulations(3_000));

        assertThat(decision.action()).isEqualTo(Gauge.READ);
        assertThat(decision.value()).isBetween(8.0, 9.1);
        assertThat(decision.detail(TreeView.class)
                        .orElseThrow()
                        .root()
                        .children()
                        .get(0)
                        .children())
                .hasSizeBetween(3, 7);
    }

    @Test
    void staysOneStepDeepWithoutOne() {
        Decision<Integer> decision = uct(1).build(new Gauge()).search(Tiger.EVEN, simulations(300));

        assertThat(decision.principalVariation()).hasSize(1);
        assertThat(Tiger.EVEN.update(new Gauge(), Gauge.READ, 0.25, rng, 64)).isEmpty();
    }

    @Test
    void usesTheLiveHalfOfABelief() {
        Planner<Belief<Integer>, Integer> planner = uct(1).build(new WeightedGauge());
        Decision<Integer> decision = planner.search(Belief.of(List.of(1, OVER)), simulations(300));

        assertThat(decision.action()).isEqualTo(1);
        assertThat(decision.value()).isCloseTo(10, within(0.5));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> planner.search(Belief.of(List.of(OVER)), simulations(1)))
                .withMessageContaining("live state");
    }

    @Test
    void offersOnlyLegalActionsWhetherOrNotTheObservationTellsThem() {
        for (int told : new int[] {0, 1}) {
            Problem<Integer> cards =
                    new Problem<>(card -> ActionSpace.of(List.of(card, 10 + card)), (card, action, own) -> {
                        int drawn = own.nextInt(-1, 4);
                        return new ObservedStep<>(drawn, told * drawn, action);
                    });

            assertThat(uct(1).build(cards)
                            .search(Belief.of(List.of(0)), simulations(500))
                            .action())
                    .isEqualTo(10);
        }
    }

    @Test
    void countsNoRewardBeyondTheHorizon() {
        Problem<String> endless =
                new Problem<>(state -> ActionSpace.range(0, 1), (state, action, own) -> new ObservedStep<>(0, "", 1));

        assertThat(uct(1).horizon(5)
                        .build(endless)
                        .search(Belief.of(List.of(0)), simulations(200))
                        .value())
                .isCloseTo(5, within(1e-9));
    }

    @Test
    void aConstantInEveryRewardHidesNoDifferenceWhereStatesNeverRepeat() {
        Problem<String> drift = new Problem<>(
                state -> ActionSpace.range(0, 2),
                (state, action, own) -> new ObservedStep<>(own.nextInt(Integer.MAX_VALUE), "", 1_000 + action));

        for (int seed = 0; seed < 3; seed++) {
            assertThat(uct(seed)
                            .horizon(20)
                            .build(drift)
                            .search(Tiger.EVEN, simulations(200))
                            .actions())
                    .allSatisfy(stats -> assertThat(stats.value()).isCloseTo(20_020, within(20.0)));
        }
    }

    @Test
    void hooksValueTheLeaves() {
        Problem<String> chain = new Problem<>(
                state -> ActionSpace.range(0, 1),
                (state, action, own) -> new ObservedStep<>(state == 2 ? OVER : state + 1, "", state == 0 ? 0 : action));
        Belief<Integer> start = Belief.of(List.of(0));

        assertThat(uct(1).problem(chain)
                        .evaluator(state -> 7.0 * state)
                        .build()
                        .search(start, simulations(2))
                        .value())
                .isEqualTo(7);
        assertThat(uct(1).problem(chain)
                        .rollout((state, own) -> 1)
                        .build()
                        .search(start, simulations(2))
                        .value())
                .isEqualTo(2);
    }

    @Test
    void keepsWhatStatesAreWorthForOtherBeliefs() {
        Planner<Belief<Integer>, Integer> planner = uct(1).build(new Tiger(0.85, 1));
        planner.search(Tiger.EVEN, simulations(500));

        // If states were seen, every step would pay 10.
        assertThat(stats(planner.search(Belief.of(List.of(0)), simulations(3)), 1)
                        .value())
                .isCloseTo(200, within(1.0));
    }

    @Test
    void dropsStatesThatArePast() {
        Problem<String> clock = new Problem<>(
                time -> ActionSpace.range(0, 1),
                (time, action, own) -> new ObservedStep<>(time % 10 == 9 ? OVER : time + 1, "", action));
        Planner<Belief<Integer>, Integer> planner = uct(1).build(clock);

        // Each search adds some 40 nodes.
        assertThat(IntStream.range(0, 1_000)
                        .mapToLong(round -> planner.search(Belief.of(List.of(10 * round)), simulations(2))
                                .nodes())
                        .max()
                        .orElseThrow())
                .isLessThan(17_000);
    }

    @Test
    void namesTheFaultOfABrokenProblem() {
        assertBroken(
                new Problem<>(
                        state -> ActionSpace.range(0, state), (state, action, own) -> new ObservedStep<>(state, "", 0)),
                "actions(",
                "same belief");
        assertBroken(
                new Problem<String>(
                        state -> ActionSpace.range(0, 1), (state, action, own) -> new ObservedStep<>(state, null, 0)),
                "step(",
                "null observation");
        assertBroken(
                new Problem<>(
                        state -> ActionSpace.range(0, 1),
                        (state, action, own) -> new ObservedStep<>(state, new int[1], 0)),
                "step(",
                "unequal observations");
        assertBroken(new Tiger(Double.NaN, 1), "likelihood(", "NaN");
    }

    private static void assertBroken(Pomdp<Integer, Integer, ?> pomdp, String... words) {
        assertThatThrownBy(() -> uct(1).build(pomdp).search(Tiger.EVEN, simulations(50)))
                .isInstanceOf(ModelException.class)
                .hasMessageContainingAll(words);
    }
}
