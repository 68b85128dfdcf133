package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.uct;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.api.StopReason;
import dev.mcts.core.fixtures.HashedGame;
import dev.mcts.core.fixtures.Mdps;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

/** Time passes here only when the problem takes a step. */
class StoppingTest {
    private final AtomicLong nanos = new AtomicLong(Long.MAX_VALUE - 1_000);

    @Test
    void aSlowProblemStopsWithinOneSimulationOfItsTime() {
        Decision<Integer> decision = timed(uct(1), 10_000_000).search(0, Budget.time(Duration.ofSeconds(1)));

        // Checking the states and keeping the best line take three steps' time too.
        assertThat(decision.simulations()).isEqualTo(97);
        assertThat(decision.stopReason()).isEqualTo(StopReason.TIME);
    }

    @Test
    void aFastProblemStopsWithinAFewSimulationsOfItsTime() {
        assertThat(timed(uct(1), 1_000)
                        .search(0, Budget.time(Duration.ofMillis(10)))
                        .simulations())
                .isBetween(9_997L, 10_016L);
    }

    @Test
    void anyPositiveTimeAllowsOneSimulation() {
        assertThat(timed(uct(1), 1_000)
                        .search(0, Budget.time(Duration.ofNanos(1)))
                        .simulations())
                .isOne();
    }

    @Test
    void whicheverLimitComesFirstEndsTheSearch() {
        Budget second = Budget.time(Duration.ofSeconds(1));

        assertThat(timed(uct(1), 10_000_000)
                        .search(0, second.or(simulations(50)))
                        .stopReason())
                .isEqualTo(StopReason.SIMULATIONS);
        assertThat(timed(uct(1), 10_000_000)
                        .search(0, second.or(simulations(500)))
                        .stopReason())
                .isEqualTo(StopReason.TIME);
    }

    @Test
    void progressComesOnceAnInterval() {
        List<Long> reported = new ArrayList<>();

        timed(uct(1), 1_000_000)
                .search(0, simulations(350), Duration.ofMillis(100), soFar -> reported.add(soFar.simulations()));

        assertThat(reported).containsExactly(97L, 197L, 297L);
    }

    @Test
    void stopsEarlyOnAForcedMove() {
        Decision<Integer> decision =
                uct(1).stopEarly(true).build(Mdps.bandit(3)).search(0, simulations(1_000));

        assertThat(decision.stopReason()).isEqualTo(StopReason.DECIDED);
        assertThat(decision.actions()).containsExactly(ActionStats.of(0, 1, 3));
    }

    @Test
    void stopsEarlyOnceTheLeadCannotBeCaught() {
        Decision<Integer> counted = timed(uct(1).textbook().stopEarly(true), 0).search(0, simulations(1_000));
        Decision<Integer> clocked =
                timed(uct(1).textbook().stopEarly(true), 1_000_000).search(0, Budget.time(Duration.ofSeconds(1)));

        assertThat(List.of(counted, clocked)).allSatisfy(decision -> {
            assertThat(decision.stopReason()).isEqualTo(StopReason.DECIDED);
            assertThat(decision.simulations()).isBetween(500L, 530L);
        });
    }

    @Test
    void stoppingEarlyChangesNoAnswer() {
        for (int seed = 0; seed < 50; seed++) {
            HashedGame game = new HashedGame(seed, 2, 4, 9, 3);

            assertThat(uct(seed)
                            .stopEarly(true)
                            .build(game)
                            .search(HashedGame.START, simulations(400))
                            .action())
                    .isEqualTo(uct(seed)
                            .build(game)
                            .search(HashedGame.START, simulations(400))
                            .action());
        }
    }

    private Planner<Integer, Integer> timed(UctBuilder builder, long nanosPerStep) {
        return builder.ticker(nanos::get).build(Mdps.oneStep(ActionSpace.range(0, 1), arm -> {
            nanos.addAndGet(nanosPerStep);
            return arm;
        }));
    }
}
