package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.uct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Decision;
import dev.mcts.api.Game;
import dev.mcts.api.Mdp;
import dev.mcts.api.MutableGame;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.core.fixtures.Mdps;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BestLineTest {
    private static final int ITEMS = 12;

    /** Put the items in order: each that is higher than an earlier one gains a point. */
    private static class Sorting implements Game<List<Integer>, Integer> {
        static final int BEST = ITEMS * (ITEMS - 1) / 2;

        final AtomicInteger bestSeen = new AtomicInteger();

        @Override
        public int players() {
            return 1;
        }

        @Override
        public int player(List<Integer> order) {
            return 0;
        }

        @Override
        public List<Integer> actions(List<Integer> order) {
            return IntStream.range(0, ITEMS)
                    .boxed()
                    .filter(item -> !order.contains(item))
                    .toList();
        }

        @Override
        public List<Integer> next(List<Integer> order, Integer item) {
            List<Integer> longer = new ArrayList<>(order);
            longer.add(item);
            return longer;
        }

        @Override
        public boolean isTerminal(List<Integer> order) {
            return order.size() == ITEMS;
        }

        @Override
        public double payoff(List<Integer> order, int player) {
            int points = IntStream.range(0, ITEMS)
                    .map(place -> gain(order.subList(0, place), order.get(place)))
                    .sum();
            bestSeen.accumulateAndGet(points, Math::max);
            return points;
        }

        static int gain(List<Integer> order, int item) {
            return (int) order.stream().filter(earlier -> earlier < item).count();
        }
    }

    private static final class MutableSorting extends Sorting implements MutableGame<List<Integer>, Integer> {
        @Override
        public List<Integer> copy(List<Integer> order) {
            return new ArrayList<>(order);
        }

        @Override
        public void play(List<Integer> order, Integer item) {
            order.add(item);
        }
    }

    static Stream<Named<UctBuilder>> builders() {
        return Stream.of(
                named("nothing set", uct(1)),
                named("threads", uct(1).threads(3)),
                named("a small cap", uct(1).maxNodes(40)),
                named("transpositions", uct(1).transpositions(true).treeView(20)),
                named("rave", uct(1).rave(100).solver(false)));
    }

    @ParameterizedTest
    @MethodSource("builders")
    void endsWithTheBestLineThatItHasSeen(UctBuilder builder) {
        for (Sorting game : List.of(new Sorting(), new MutableSorting())) {
            Planner<List<Integer>, Integer> planner = builder.build(game);
            List<Integer> order = new ArrayList<>();
            Decision<Integer> first = planner.search(order, simulations(20));
            int promised = game.bestSeen.get();
            while (!game.isTerminal(order)) {
                Integer item = planner.search(order, simulations(0)).action();
                order = game.hasValueStates() ? new ArrayList<>(order) : order;
                order.add(item);
            }

            assertThat(first.value()).isEqualTo(promised);
            assertThat(first.principalVariation()).isEqualTo(order);
            assertThat(game.payoff(order, 0)).isEqualTo(promised);
        }
    }

    @Test
    void followsTheLineWhereStatesAreNeitherValuesNorCopied() {
        Sorting game = new Sorting() {
            @Override
            public boolean hasValueStates() {
                return false;
            }
        };
        Planner<List<Integer>, Integer> planner = uct(1).build(game);
        List<Integer> order = new ArrayList<>();
        List<Integer> line = planner.search(order, simulations(20)).principalVariation();
        order.add(line.get(0));

        assertThat(planner.search(order, simulations(0)).principalVariation()).isEqualTo(line.subList(1, ITEMS));
    }

    @Test
    void improvesTheLineFarBeyondTheTree() {
        Sorting plain = new Sorting();
        uct(1).textbook().build(plain).search(List.of(), simulations(2_000));

        assertThat(plain.bestSeen.get()).isLessThan(Sorting.BEST);
        assertThat(uct(1).build(new Sorting())
                        .search(List.of(), simulations(400))
                        .value())
                .isEqualTo(Sorting.BEST);
    }

    @Test
    void keepsTheLineOfAnMdpWithoutChance() {
        Sorting rules = new Sorting();
        Mdp<List<Integer>, Integer> mdp = Mdps.of(
                0.99,
                order -> ActionSpace.of(rules.actions(order)),
                (order, item, rng) -> new Step<>(rules.next(order, item), Sorting.gain(order, item)),
                rules::isTerminal);
        Planner<List<Integer>, Integer> planner = uct(1).build(mdp);
        double promised = planner.search(List.of(), simulations(400)).value();
        List<Integer> order = List.of();
        double earned = 0;
        for (double weight = 1; !mdp.isTerminal(order); weight *= 0.99) {
            Integer item = planner.search(order, simulations(0)).action();
            earned += weight * Sorting.gain(order, item);
            order = rules.next(order, item);
        }

        assertThat(order).isSorted();
        assertThat(earned).isBetween(promised - 1e-9, promised + 1e-9);
    }

    @Test
    void trustsNoLuckyLine() {
        Mdp<Integer, Integer> lottery = Mdps.of(
                1,
                state -> ActionSpace.range(0, state == 0 ? 1 : 0),
                (state, action, rng) -> state == 0
                        ? new Step<>(action == 0 ? -1 : 1, action == 0 ? 3 : 0)
                        : new Step<>(-1, rng.nextInt(10) == 0 ? 10 : 0),
                state -> state < 0);
        for (int seed = 0; seed < 10; seed++) {
            Decision<Integer> decision = uct(seed).build(lottery).search(0, simulations(500));

            assertThat(decision.action()).isZero();
            assertThat(decision.value()).isEqualTo(3);
        }
    }

    @Test
    void forgetsTheLineOnResetWithoutReuseAndOffItsWay() {
        Planner<List<Integer>, Integer> reset = uct(1).build(new Sorting());
        Planner<List<Integer>, Integer> forgetful = uct(1).reuse(false).build(new Sorting());
        Planner<List<Integer>, Integer> diverted = uct(1).build(new Sorting());
        Stream.of(reset, forgetful, diverted).forEach(planner -> planner.search(List.of(), simulations(20)));
        reset.reset();

        assertThat(reset.search(List.of(), simulations(0)).value()).isNaN();
        assertThat(forgetful.search(List.of(), simulations(0)).value()).isNaN();
        assertThat(diverted.search(List.of(11, 10, 9), simulations(0)).value()).isNaN();
    }

    @Test
    void forgetsTheLineOfARootThatWasChangedInPlace() {
        Planner<List<Integer>, Integer> planner = uct(1).build(new Sorting());
        List<Integer> order = new ArrayList<>();
        planner.search(order, simulations(100));
        order.addAll(List.of(11, 10, 9));

        assertThat(planner.search(order, simulations(100)).principalVariation())
                .containsExactlyInAnyOrder(0, 1, 2, 3, 4, 5, 6, 7, 8);
    }
}
