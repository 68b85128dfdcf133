package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.uct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.mcts.api.Planner;
import dev.mcts.core.fixtures.Mdps;
import dev.mcts.core.fixtures.TicTacToe;
import dev.mcts.core.spi.Rollout;
import java.util.concurrent.atomic.AtomicInteger;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class UctBuilderTest {
    private static final TicTacToe GAME = new TicTacToe();
    private static final Rollout<String> ROLLOUT = (leaf, stepsLeft, rng, returns) -> returns.cutOff();

    @Test
    void aBadSettingIsRefusedAtOnceWithItsValueAndRange() {
        assertRefused(() -> uct(1).horizon(0), "horizon must be at least 1, but was 0");
        assertRefused(() -> uct(1).exploration(Double.NaN), "exploration must be finite and at least 0, but was NaN");
        assertRefused(() -> uct(1).threads(0), "threads must be from 1 to 1024, but was 0");
        assertRefused(() -> uct(1).maxNodes(-1), "maxNodes must be at least 1, but was -1");
        assertRefused(() -> uct(1).rave(-1), "rave must be finite and at least 0, but was -1.0");
        assertRefused(() -> uct(1).expansionThreshold(0), "expansionThreshold must be at least 1, but was 0");
        assertRefused(() -> uct(1).actionWidening(0, 0.5), "factor must be finite and positive, but was 0.0");
        assertRefused(() -> uct(1).actionWidening(1, 2), "exponent must be from 0 to 1, but was 2.0");
        assertRefused(() -> uct(1).problem(GAME).rolloutLimit(-1), "rolloutLimit must be at least 0, but was -1");
    }

    @Test
    void theWrongKindOfEvaluatorIsRefused() {
        assertRefused(() -> uct(1).problem(GAME).evaluator(board -> 0), "(state, player) -> value");
        assertRefused(() -> uct(1).problem(Mdps.bandit(1)).evaluator((state, player) -> 0), "state -> value");
    }

    @Test
    void hooksThatCannotBeCombinedAreRefusedByName() {
        assertRefused(
                () -> uct(1).problem(GAME).rolloutFactory(() -> ROLLOUT).rollout(GAME::randomAction),
                "rollout and rolloutFactory");
        assertRefused(
                () -> uct(1).rave(10)
                        .problem(GAME)
                        .rolloutFactory(() -> ROLLOUT)
                        .build(),
                "needs actionKeys");
    }

    @Test
    void laterChangesReachNoPlannerAlreadyBuilt() {
        UctBuilder builder = uct(1).horizon(5);
        UctSetup<Integer, Integer> setup = builder.problem(Mdps.endless(1));
        builder.horizon(9);
        Planner<Integer, Integer> planner = setup.build();
        setup.rolloutLimit(9).evaluator(state -> 100);

        assertThat(planner.search(0, simulations(3)).value()).isEqualTo(5);
        assertThat(setup.build().search(0, simulations(3)).value()).isEqualTo(105);
        assertThat(builder.build(Mdps.endless(1)).search(0, simulations(3)).value())
                .isEqualTo(9);
    }

    @Test
    void eachThreadGetsItsOwnRollout() {
        AtomicInteger made = new AtomicInteger();
        Planner<String, Integer> planner = uct(1).threads(3)
                .problem(GAME)
                .rolloutFactory(() -> {
                    made.incrementAndGet();
                    return ROLLOUT;
                })
                .build();
        planner.search(TicTacToe.EMPTY, simulations(50));
        planner.search(TicTacToe.EMPTY, simulations(50));

        assertThat(made).hasValue(3);
    }

    private static void assertRefused(ThrowingCallable call, String message) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(message);
    }
}
