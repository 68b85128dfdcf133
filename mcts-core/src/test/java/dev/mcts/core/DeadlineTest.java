package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.uct;
import static dev.mcts.core.fixtures.Searches.visits;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Mdp;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.api.StopReason;
import dev.mcts.core.fixtures.HashedGame;
import dev.mcts.core.fixtures.HashedGame.Spot;
import dev.mcts.core.fixtures.Mdps;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

/** Time here is a count: of the clock's readings, or of the hash codes that a copy of the graph asks for. */
class DeadlineTest {
    private static final HashedGame GAME = new HashedGame(1, 2, 2, 20, 100);

    private final AtomicLong clock = new AtomicLong();

    /** A place on a ring, whose hash code takes one tick. */
    private record Place(int index, AtomicLong clock) {
        @Override
        public int hashCode() {
            clock.incrementAndGet();
            return index;
        }

        @Override
        public String toString() {
            return "place " + index;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Place that && index == that.index;
        }
    }

    @Test
    void simulationsThatTurnSlowOverrunByTwoAtMost() {
        for (int quick = 100; quick < 116; quick++) {
            AtomicLong quickLeft = new AtomicLong(quick);
            Mdp<Integer, Integer> slowing = Mdps.oneStep(
                    ActionSpace.range(0, 1), arm -> clock.addAndGet(quickLeft.decrementAndGet() < 0 ? 1_000_000 : 1));
            Planner<Integer, Integer> planner = uct(1).ticker(clock::get).build(slowing);

            planner.search(0, ticks(1_000));
            assertThat(quickLeft.get()).isBetween(-2L, -1L);

            quickLeft.set(quick);
            planner.search(0, ticks(2_500_000));
            assertThat(quickLeft.get()).isEqualTo(-3);
        }
    }

    @Test
    void aSubtreeTooLargeToCopyInTimeIsSearchedWhereItLies() {
        for (boolean transpositions : new boolean[] {false, true}) {
            HashedGame game = transpositions ? new HashedGame(1, 2, 12, 8, 100) : GAME;
            List<Decision<Integer>> decisions = new ArrayList<>();
            for (Budget move : List.of(simulations(0), simulations(1), ticks(4).or(simulations(1)))) {
                Planner<Spot, Integer> planner = uct(1).solver(false)
                        .transpositions(transpositions)
                        .ticker(clock::incrementAndGet)
                        .build(game);
                Spot next = game.next(
                        HashedGame.START,
                        planner.search(HashedGame.START, simulations(20_000)).action());
                long done = planner.search(next, move).simulations();
                decisions.add(planner.search(next, simulations(2_000 - done)));
            }

            Decision<Integer> copied = decisions.get(1);
            assertThat(decisions.get(2).actions()).isEqualTo(copied.actions());
            assertThat(decisions.get(2).nodes()).isGreaterThan(copied.nodes());
            assertThat(visits(decisions.get(0))).isEqualTo(visits(copied));
        }
    }

    @Test
    void recyclingInSlicesEndsWithTheSameTree() {
        var builder = uct(1).solver(false).maxNodes(12_000).ticker(clock::incrementAndGet);
        Planner<Spot, Integer> sliced = builder.build(GAME);
        Planner<Spot, Integer> atOnce = builder.build(GAME);
        long done = sliced.search(HashedGame.START, simulations(1)).simulations();
        atOnce.search(HashedGame.START, simulations(1));
        int idleFrames = 0;
        while (done < 12_000) {
            Decision<Integer> frame = sliced.search(HashedGame.START, ticks(8));
            atOnce.search(HashedGame.START, simulations(frame.simulations()));
            assertThat(frame.stopReason()).isEqualTo(StopReason.TIME);
            idleFrames += frame.simulations() == 0 ? 1 : 0;
            done += frame.simulations();
        }

        Decision<Integer> whole = atOnce.search(HashedGame.START, simulations(1));
        Decision<Integer> last = sliced.search(HashedGame.START, simulations(1));

        assertThat(idleFrames).isPositive();
        assertThat(last.actions()).isEqualTo(whole.actions());
        assertThat(last.nodes()).isEqualTo(whole.nodes());
    }

    @Test
    void aFullGraphIsSearchedOnTimeFromEveryNewState() {
        int places = 1_000_000;
        Mdp<Place, Integer> ring = Mdps.of(
                0.5,
                place -> ActionSpace.range(0, 1),
                (place, action, rng) -> new Step<>(
                        new Place(Math.floorMod(place.index + rng.nextInt(-3_000, 3_000), places), clock), action),
                place -> false);
        Planner<Place, Integer> planner =
                uct(1).maxNodes(40_000).ticker(clock::get).build(ring);
        planner.search(new Place(0, clock), simulations(3_000));

        for (int step = 1; step <= 30; step++) {
            long start = clock.get();
            Decision<Integer> decision = planner.search(new Place(step, clock), ticks(5_000));

            // A copy may take 1,024 steps before it looks at the clock, and a whole one takes 20,000.
            assertThat(clock.get() - start).isLessThan(6_500);
            assertThat(decision.simulations()).isGreaterThan(10);
        }
    }

    private static Budget ticks(long count) {
        return Budget.time(Duration.ofNanos(count));
    }
}
