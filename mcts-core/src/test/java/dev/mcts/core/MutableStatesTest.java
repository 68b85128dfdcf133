package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.uct;
import static dev.mcts.core.fixtures.Searches.visits;
import static dev.mcts.testkit.MctsAssertions.assertThatGame;
import static dev.mcts.testkit.MctsAssertions.assertThatMdp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.BackgroundSearch;
import dev.mcts.api.Decision;
import dev.mcts.api.Game;
import dev.mcts.api.ModelException;
import dev.mcts.api.MutableGame;
import dev.mcts.api.MutableMdp;
import dev.mcts.api.MutableStochasticGame;
import dev.mcts.api.Planner;
import dev.mcts.api.StochasticGame;
import dev.mcts.core.fixtures.Mdps;
import dev.mcts.core.fixtures.TicTacToe;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

class MutableStatesTest {
    private static final int GOAL = 6;
    private static final TicTacToe TIC_TAC_TOE = new TicTacToe();

    /** A class with no {@code equals}. */
    private static final class Walker {
        final int[] place;
        final List<Integer> log = new ArrayList<>();

        Walker(int[] place) {
            this.place = place;
        }
    }

    /** {@link Mdps#corridor}, in place. */
    private static class Corridor implements MutableMdp<Walker, Integer> {
        @Override
        public Walker copy(Walker walker) {
            Walker copy = new Walker(walker.place.clone());
            copy.log.addAll(walker.log);
            return copy;
        }

        @Override
        public double play(Walker walker, Integer action, UniformRandomProvider rng) {
            walker.place[0] = rng.nextInt(5) == 0 ? walker.place[0] : Math.max(0, walker.place[0] + 2 * action - 1);
            return -1;
        }

        @Override
        public ActionSpace<Integer> actions(Walker walker) {
            return ActionSpace.range(0, 1);
        }

        @Override
        public boolean isTerminal(Walker walker) {
            return walker.place[0] == GOAL;
        }
    }

    /** A race with a die of one's choice. A board holds both scores and the mover. */
    private static final class Race implements MutableStochasticGame<int[], Integer> {
        @Override
        public int[] copy(int[] board) {
            return board.clone();
        }

        @Override
        public void play(int[] board, Integer sides, UniformRandomProvider rng) {
            board[board[2]] += 1 + rng.nextInt(sides);
            board[2] = 1 - board[2];
        }

        @Override
        public int player(int[] board) {
            return board[2];
        }

        @Override
        public ActionSpace<Integer> actions(int[] board) {
            return ActionSpace.range(1, 2 + board[board[2]] % 3);
        }

        @Override
        public boolean isTerminal(int[] board) {
            return Math.max(board[0], board[1]) >= 12;
        }

        @Override
        public double payoff(int[] board, int player) {
            return board[player] >= 12 ? 1 : 0;
        }
    }

    @Test
    void anMdpInPlaceIsPlannedAsItsImmutableTwinIs() {
        for (UctBuilder builder : List.of(uct(1), uct(1).textbook(), uct(1).maxNodes(30))) {
            Planner<Walker, Integer> planner = builder.build(new Corridor());
            Planner<Integer, Integer> twin = builder.build(Mdps.corridor(GOAL, 1));
            Walker live = new Walker(new int[1]);
            for (; live.place[0] < 3; live.place[0]++) {
                assertSame(planner.search(live, simulations(100)), twin.search(live.place[0], simulations(100)));
            }
        }
        assertThatMdp(new Corridor()).obeysContractFrom(new Walker(new int[] {GOAL - 2}));
    }

    @Test
    void aDiceGameInPlaceIsPlannedAsItsImmutableTwinIs() {
        Race race = new Race();
        StochasticGame<List<Integer>, Integer> twin = new StochasticGame<>() {
            @Override
            public int player(List<Integer> state) {
                return state.get(2);
            }

            @Override
            public ActionSpace<Integer> actions(List<Integer> state) {
                return race.actions(board(state));
            }

            @Override
            public List<Integer> next(List<Integer> state, Integer sides, UniformRandomProvider rng) {
                int[] next = race.next(board(state), sides, rng);
                return List.of(next[0], next[1], next[2]);
            }

            @Override
            public boolean isTerminal(List<Integer> state) {
                return race.isTerminal(board(state));
            }

            @Override
            public double payoff(List<Integer> state, int player) {
                return race.payoff(board(state), player);
            }
        };
        int[] live = new int[3];

        assertSame(
                uct(1).build(race).search(live, simulations(300)),
                uct(1).build(twin).search(List.of(0, 0, 0), simulations(300)));
        assertThat(live).containsOnly(0);
        assertThatGame(race).obeysContractFrom(live);
    }

    @Test
    void aKeyLeavesAHistoryOut() {
        Corridor logging = new Corridor() {
            @Override
            public double play(Walker walker, Integer action, UniformRandomProvider rng) {
                walker.log.add(action);
                return super.play(walker, action, rng);
            }

            @Override
            public Object key(Walker walker) {
                return walker.place[0];
            }
        };

        assertSame(
                uct(1).build(logging).search(new Walker(new int[1]), simulations(100)),
                uct(1).build(Mdps.corridor(GOAL, 1)).search(0, simulations(100)));
    }

    @Test
    void theCallerMayChangeTheStateWhileASearchRunsInTheBackground() {
        Walker live = new Walker(new int[1]);
        BackgroundSearch<Integer> search =
                uct(1).executor(task -> {}).build(new Corridor()).start(live, simulations(100));

        live.place[0] = GOAL - 1;

        assertSame(search.await(), uct(1).build(Mdps.corridor(GOAL, 1)).search(0, simulations(100)));
    }

    @Test
    void aShallowCopyAndAKeyThatNeverMatchesAreNamed() {
        Corridor shallow = new Corridor() {
            @Override
            public Walker copy(Walker walker) {
                return new Walker(walker.place);
            }

            @Override
            public double play(Walker walker, Integer action, UniformRandomProvider rng) {
                return walker.place[0]++;
            }
        };
        Corridor unmatched = new Corridor() {
            @Override
            public Object key(Walker walker) {
                return walker;
            }
        };

        assertThatExceptionOfType(ModelException.class)
                .isThrownBy(() -> uct(1).build(shallow).search(new Walker(new int[1]), simulations(1)))
                .withMessageContaining("shares something");
        assertThatExceptionOfType(ModelException.class)
                .isThrownBy(() -> uct(1).build(unmatched).search(new Walker(new int[1]), simulations(1)))
                .withMessageContaining("override key");
    }

    @Test
    void playedActionsLeadToTheSubtreeOfAStateThatCannotBeCompared() {
        String later = TIC_TAC_TOE.next(TIC_TAC_TOE.next(TicTacToe.EMPTY, 4), 0);
        Planner<String, Integer> twin = uct(1).solver(false).build(TIC_TAC_TOE);
        twin.search(TicTacToe.EMPTY, simulations(2_000));

        assertSame(after(later, 4, 0), twin.search(later, simulations(0)));
        assertThat(visits(after(later, 4, 0))).isGreaterThan(20);
        assertThat(visits(after(later))).as("nothing told").isZero();
        assertThat(visits(after(later, 4))).as("a move left out").isZero();
        assertThat(visits(after(later, 4, 2))).as("a wrong move").isZero();
        assertThat(visits(after(later, 4, 4))).as("an illegal move").isZero();
    }

    @Test
    void playedActionsAreCheckedAgainstABoardButNotItsCache() {
        // Stones, the mover and a cache. Every pile offers the same moves.
        MutableGame<int[], Integer> nim = new MutableGame<>() {
            @Override
            public int[] copy(int[] pile) {
                return Arrays.copyOf(pile, pile.length);
            }

            @Override
            public void play(int[] pile, Integer taken) {
                pile[0] -= taken;
                pile[1] ^= 1;
            }

            @Override
            public int player(int[] pile) {
                return pile[1];
            }

            @Override
            public List<Integer> actions(int[] pile) {
                return List.of(1, 2, 3);
            }

            @Override
            public boolean isTerminal(int[] pile) {
                return pile[0] <= 0;
            }

            @Override
            public double payoff(int[] pile, int player) {
                return player == pile[1] ? -1 : 1;
            }
        };
        for (int stones : new int[] {6, 11, 10}) {
            Planner<int[], Integer> planner = uct(1).build(nim);
            planner.search(new int[] {11, 0, 0}, simulations(20_000));
            planner.played(3);
            planner.played(2);
            int[] pile = {stones, 0, 99};

            assertThat(visits(planner.search(pile, simulations(0))) > 0).isEqualTo(stones == 6);
            assertThat(planner.search(pile, simulations(20_000)).action()).isEqualTo(stones % 4);
        }
    }

    private static Decision<Integer> after(String board, int... played) {
        Planner<Supplier<String>, Integer> planner = uct(1).solver(false).build(new Opaque());
        planner.search(() -> TicTacToe.EMPTY, simulations(2_000));
        for (int action : played) {
            planner.played(action);
        }
        return planner.search(() -> board, simulations(0));
    }

    private static final class Opaque implements Game<Supplier<String>, Integer> {
        @Override
        public boolean hasValueStates() {
            return false;
        }

        @Override
        public int player(Supplier<String> state) {
            return TIC_TAC_TOE.player(state.get());
        }

        @Override
        public List<Integer> actions(Supplier<String> state) {
            return TIC_TAC_TOE.actions(state.get());
        }

        @Override
        public Supplier<String> next(Supplier<String> state, Integer action) {
            String next = TIC_TAC_TOE.next(state.get(), action);
            return () -> next;
        }

        @Override
        public boolean isTerminal(Supplier<String> state) {
            return TIC_TAC_TOE.isTerminal(state.get());
        }

        @Override
        public double payoff(Supplier<String> state, int player) {
            return TIC_TAC_TOE.payoff(state.get(), player);
        }

        @Override
        public double minPayoff() {
            return TIC_TAC_TOE.minPayoff();
        }

        @Override
        public double maxPayoff() {
            return TIC_TAC_TOE.maxPayoff();
        }
    }

    private static int[] board(List<Integer> state) {
        return new int[] {state.get(0), state.get(1), state.get(2)};
    }

    private static void assertSame(Decision<Integer> actual, Decision<Integer> expected) {
        assertThat(actual.actions()).isEqualTo(expected.actions());
        assertThat(actual.nodes()).isEqualTo(expected.nodes());
    }
}
