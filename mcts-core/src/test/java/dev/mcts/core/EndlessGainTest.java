package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.uct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Decision;
import dev.mcts.api.Mdp;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.core.fixtures.Mdps;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** MDPs without a discount that can end, and may pay to go on. */
class EndlessGainTest {
    private static final int STAY = 0;
    private static final int MOVE = 1;
    private static final int RETIRE = 2;

    /** A step in town 0 pays the first wage, and in town 1 the second. */
    private static Mdp<Integer, Integer> towns(double first, double second, double fare, double pension) {
        return Mdps.of(
                1,
                town -> ActionSpace.range(STAY, RETIRE),
                (town, action, rng) -> switch (action) {
                    case STAY -> new Step<>(town, town == 0 ? first : second);
                    case MOVE -> new Step<>(1 - town, -fare);
                    default -> new Step<>(-1, pension);
                },
                town -> town < 0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 5_000})
    void theBetterRoundWinsThoughTheOtherIsVisitedMoreAndAnEndPaysWell(double pension) {
        for (int seed = 0; seed < 5; seed++) {
            Planner<Integer, Integer> planner = uct(seed).build(towns(10, 12, 100, pension));

            assertThat(planner.search(0, simulations(1_000)).action()).isEqualTo(MOVE);
            assertThat(planner.search(1, simulations(100)).action()).isEqualTo(STAY);
        }
    }

    @Test
    void aRoundThatPaysLessThanItCostsIsLeft() {
        Mdp<Integer, Integer> shifts = Mdps.of(
                1,
                hour -> ActionSpace.range(0, 1),
                (hour, retires, rng) -> retires == 1 ? new Step<>(-1, 100) : new Step<>(1 - hour, hour == 0 ? -11 : 10),
                hour -> hour < 0);

        Decision<Integer> decision = uct(1).build(shifts).search(0, simulations(1_000));

        assertThat(decision.action()).isEqualTo(1);
        assertThat(decision.value()).isEqualTo(100);
    }

    @Test
    void aLongEpisodeThatEndsByChanceKeepsItsValue() {
        Mdp<Integer, Integer> lease = Mdps.of(
                1,
                state -> ActionSpace.range(0, 1),
                (state, rent, rng) -> new Step<>(rng.nextInt(500) == 0 ? -1 : 1 - state, rent),
                state -> state < 0);

        assertThat(uct(1).build(lease).search(0, simulations(20_000)).value()).isCloseTo(500, withinPercentage(20));
    }
}
