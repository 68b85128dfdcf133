package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.uct;
import static dev.mcts.core.fixtures.Searches.visits;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.Decision;
import dev.mcts.api.Game;
import dev.mcts.api.Planner;
import dev.mcts.api.StopReason;
import dev.mcts.core.fixtures.HashedGame;
import dev.mcts.core.fixtures.HashedGame.Spot;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EpochsAndLeasesTest {
    /** Some forced moves, and then choices that change nothing: a playout is a coin. It counts what it is asked. */
    private static final class Ladder implements Game<Spot, Integer> {
        private final int forced;
        private final int width;
        final AtomicLong moves = new AtomicLong();
        final AtomicLong playouts = new AtomicLong();
        final AtomicLong wins = new AtomicLong();
        final Set<Thread> threads = ConcurrentHashMap.newKeySet();
        volatile long failsAt = -1;

        Ladder(int forced, int width) {
            this.forced = forced;
            this.width = width;
        }

        @Override
        public int player(Spot spot) {
            return spot.depth() % 2;
        }

        @Override
        public List<Integer> actions(Spot spot) {
            return IntStream.range(0, spot.depth() < forced ? 1 : width).boxed().toList();
        }

        @Override
        public Spot next(Spot spot, Integer action) {
            moves.incrementAndGet();
            return new Spot(spot.depth() + 1, 0);
        }

        @Override
        public Spot playout(Spot spot, UniformRandomProvider rng) {
            if (playouts.incrementAndGet() == failsAt) {
                throw new ArithmeticException();
            }
            threads.add(Thread.currentThread());
            int win = rng.nextInt(2);
            wins.addAndGet(win);
            return new Spot(1_000, win);
        }

        @Override
        public boolean isTerminal(Spot spot) {
            return spot.depth() == 1_000;
        }

        @Override
        public double payoff(Spot spot, int player) {
            return player == 0 ? spot.place() : 1 - spot.place();
        }
    }

    @Test
    void epochsSpareMostOfTheMovesOfADescent() {
        Ladder kept = new Ladder(0, 3);
        Ladder replayed = new Ladder(0, 3);

        uct(1).build(kept).search(HashedGame.START, simulations(20_000));
        uct(1).textbook().build(replayed).search(HashedGame.START, simulations(20_000));

        assertThat(kept.moves.get()).isLessThan(replayed.moves.get() * 2 / 3);
    }

    @Test
    void threadsWithRaveKeepEpochsAndLoseNoVisit() {
        Ladder alone = new Ladder(10, 3);
        Ladder shared = new Ladder(10, 3);

        withRave(alone, 1).search(HashedGame.START, simulations(20_000));
        Decision<Integer> decision = withRave(shared, 2).search(HashedGame.START, simulations(20_000));

        assertThat(shared.moves.get()).isLessThan(alone.moves.get() * 2 / 3);
        assertThat(visits(decision)).isEqualTo(20_000);
    }

    private static Planner<Spot, Integer> withRave(Ladder game, int threads) {
        return uct(1).rave(100)
                .threads(threads)
                .problem(game)
                .rolloutFactory(() -> (leaf, stepsLeft, rng, returns) -> {
                    returns.set(0, rng.nextInt(2));
                    returns.set(1, 1 - returns.get(0));
                })
                .actionKeys(action -> action)
                .build();
    }

    @Test
    void progressReportsEndNoEpoch() {
        HashedGame game = new HashedGame(1, 2, 3, 14, 100);

        assertThat(uct(1).build(game)
                        .search(HashedGame.START, simulations(3_000), Duration.ofNanos(1), soFar -> {})
                        .actions())
                .isEqualTo(uct(1).build(game)
                        .search(HashedGame.START, simulations(3_000))
                        .actions());
    }

    /** With few actions, threads keep finding every edge of a node taken. */
    @ParameterizedTest
    @ValueSource(ints = {2, 7})
    void leasesLoseNoVisitAndNoReturn(int width) {
        Ladder game = new Ladder(3, width);

        Decision<Integer> decision =
                uct(1).threads(6).treeView(200).build(game).search(HashedGame.START, simulations(60_000));

        assertThat(visits(decision)).isEqualTo(60_000).isEqualTo(game.playouts.get());
        assertThat(decision.value() * 60_000).isCloseTo((double) game.wins.get(), within(1e-3));
    }

    @Test
    void leasesOutliveRecyclingAndAFailure() {
        Ladder game = new Ladder(0, 4);
        Planner<Spot, Integer> planner = uct(1).threads(3).maxNodes(20_000).build(game);
        game.failsAt = 20_000;

        assertThatThrownBy(() -> planner.search(HashedGame.START, simulations(30_000)))
                .isInstanceOf(ArithmeticException.class);
        long inherited = visits(planner.search(HashedGame.START, simulations(0)));
        Decision<Integer> decision = planner.search(HashedGame.START, simulations(30_000));

        assertThat(visits(decision)).isEqualTo(inherited + 30_000);
        assertThat(decision.nodes()).isLessThanOrEqualTo(20_000);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4})
    void proofsAreExactAcrossEpochsAndLeases(int threads) {
        for (int seed = 0; seed < 3; seed++) {
            HashedGame game = new HashedGame(seed, 2, 3, 9, 1_000_000);

            Decision<Integer> decision =
                    uct(seed).threads(threads).build(game).search(HashedGame.START, simulations(2_000_000));

            assertThat(decision.stopReason()).isEqualTo(StopReason.SOLVED);
            assertThat(decision.value()).isEqualTo(game.exactPayoffs(HashedGame.START)[game.player(HashedGame.START)]);
        }
    }

    @Test
    void aShortSearchOfQuickSimulationsStartsNoThread() {
        Ladder game = new Ladder(0, 3);
        Planner<Spot, Integer> planner = uct(1).threads(4).ticker(() -> 0).build(game);
        planner.search(HashedGame.START, simulations(50_000));
        game.threads.clear();

        planner.search(HashedGame.START, simulations(50_000));

        assertThat(game.threads).containsExactly(Thread.currentThread());
    }
}
