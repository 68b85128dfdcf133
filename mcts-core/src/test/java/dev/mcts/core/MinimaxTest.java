package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.stats;
import static dev.mcts.core.fixtures.Searches.uct;
import static dev.mcts.core.fixtures.Searches.visits;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.api.Named.named;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Game;
import dev.mcts.api.GameEvaluator;
import dev.mcts.api.ModelException;
import dev.mcts.api.MutableGame;
import dev.mcts.api.Planner;
import dev.mcts.api.StopReason;
import dev.mcts.core.fixtures.HashedGame;
import dev.mcts.core.fixtures.HashedGame.Spot;
import dev.mcts.core.fixtures.TicTacToe;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MinimaxTest {
    private static final HashedGame DEEP = new HashedGame(3, 2, 6, 40, 1_000);

    static Stream<Named<UctBuilder>> builders() {
        return Stream.of(
                named("nothing set", uct(1)),
                named("no solver", uct(1).solver(false)),
                named("threads", uct(1).threads(3)),
                named("transpositions", uct(1).transpositions(true)));
    }

    /** A game's payoffs, taken as the evaluator of a longer one, have known minimax values at the horizon. */
    @ParameterizedTest
    @MethodSource("builders")
    void findsTheMinimaxOfTheEvaluatorForAnyNumberOfPlayers(UctBuilder builder) {
        for (int players = 1; players <= 3; players++) {
            HashedGame shallow = new HashedGame(players, players, 3, 3, 1 << 20);
            Decision<Integer> decision = builder.horizon(3)
                    .exploration(50)
                    .problem(new HashedGame(players, players, 3, 9, 1 << 20))
                    .evaluator(shallow::payoff)
                    .build()
                    .search(HashedGame.START, simulations(1_500));

            assertThat(decision.value())
                    .isEqualTo(shallow.exactPayoffs(HashedGame.START)[shallow.player(HashedGame.START)]);
        }
    }

    @Test
    void provesAGameWhateverTheEvaluatorSays() {
        HashedGame game = new HashedGame(5, 2, 3, 4, 1_000);
        Decision<Integer> decision = uct(1).problem(game)
                .evaluator((spot, player) -> game.payoff(spot, 1 - player))
                .build()
                .search(HashedGame.START, simulations(100_000));

        assertThat(decision.stopReason()).isEqualTo(StopReason.SOLVED);
        assertThat(decision.value()).isEqualTo(game.exactPayoffs(HashedGame.START)[game.player(HashedGame.START)]);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void takesTheShortestWinWithoutDeclaredBounds(boolean solver) {
        for (int seed = 0; seed < 10; seed++) {
            Planner<String, Integer> planner = uct(seed)
                    .solver(solver)
                    .problem(new TicTacToe())
                    .evaluator((board, player) -> player == 0 ? 0.99 : -0.99)
                    .build();

            assertThat(planner.search("XX.O....O", simulations(200)).action()).isEqualTo(2);
        }
    }

    @Test
    void findsAWinThatBeginsWithASacrifice() {
        // Action 0 looks far worse than any other, and wins after any reply.
        Game<Spot, Integer> game = new Endless() {
            @Override
            public Spot next(Spot spot, Integer action) {
                return spot.place() < 0 || (spot.depth() == 0 && action == 0)
                        ? new Spot(spot.depth() + 1, -1)
                        : super.next(spot, action);
            }

            @Override
            public boolean isTerminal(Spot spot) {
                return spot.place() < 0 && spot.depth() == 3;
            }
        };

        Decision<Integer> decision = uct(1).problem(game)
                .evaluator((spot, player) ->
                        (player == 0 ? 1 : -1) * (spot.place() < 0 ? -0.9 : DEEP.payoff(spot, 0) / 1e5))
                .build()
                .search(HashedGame.START, simulations(2_000));

        assertThat(decision.action()).isZero();
        assertThat(decision.value()).isEqualTo(1);
    }

    @Test
    void refusesAnEvaluatorWhosePawnsOutweighAWin() {
        Game<Spot, Integer> game = new Endless() {
            @Override
            public boolean isTerminal(Spot spot) {
                return spot.depth() == 4;
            }
        };
        Planner<Spot, Integer> planner =
                uct(1).problem(game).evaluator(DEEP::payoff).build();

        assertThatExceptionOfType(ModelException.class)
                .isThrownBy(() -> planner.search(HashedGame.START, simulations(2_000)))
                .withMessageContaining("a win is worth only 2.0");
    }

    /** Players take turns, and the first wins wherever a subclass ends the game. */
    private abstract static class Endless implements Game<Spot, Integer> {
        @Override
        public int player(Spot spot) {
            return spot.depth() % 2;
        }

        @Override
        public List<Integer> actions(Spot spot) {
            return DEEP.actions(spot);
        }

        @Override
        public Spot next(Spot spot, Integer action) {
            return DEEP.next(spot, action);
        }

        @Override
        public double payoff(Spot spot, int player) {
            return player == 0 ? 1 : -1;
        }
    }

    @Test
    void decidesAlikeOnAnyScale() {
        Decision<Integer> plain = search(uct(1), DEEP::payoff, 300);
        Decision<Integer> tiny = search(uct(1), (spot, player) -> DEEP.payoff(spot, player) * 0x1p-40, 300);

        assertThat(tiny.principalVariation()).isEqualTo(plain.principalVariation());
        assertThat(stats(tiny, plain.action()).visits())
                .isEqualTo(plain.actions().get(0).visits());
    }

    @Test
    void playsEachActionOfANodeOnceAndOneOfThemTwice() {
        Counted game = new Counted();
        Planner<int[], Integer> planner = uct(1).problem(game)
                .evaluator((board, player) -> DEEP.payoff(spot(board), player))
                .build();
        int[] board = {0, 0};
        Decision<Integer> first = planner.search(board, simulations(400));
        assertThat(first.principalVariation()).hasSizeGreaterThan(3);
        assertThat(game.moves).isLessThanOrEqualTo(400 * (DEEP.width() + 1));

        first.principalVariation().subList(0, 2).forEach(action -> game.play(board, action));
        game.moves = 0;
        assertThat(visits(planner.search(board, simulations(0)))).isPositive();
        assertThat(game.moves).isZero();
    }

    @Test
    void keepsTheCapAndCountsEverySimulation() {
        for (int threads : new int[] {1, 3}) {
            Decision<Integer> decision =
                    search(uct(1).threads(threads).maxNodes(200).treeView(30), DEEP::payoff, 2_000);

            assertThat(decision.nodes()).isLessThanOrEqualTo(200);
            assertThat(visits(decision)).isEqualTo(2_000);
            assertThat(decision.value()).isBetween(0.0, 999.0);
            assertThat(decision.detail(TreeView.class)).isPresent();
        }
    }

    @Test
    void priorsSteer() {
        Decision<Integer> decision = uct(1).problem(DEEP)
                .evaluator((spot, player) -> 0)
                .priors(() -> (spot, actions, sink) -> sink.weight(4, 1))
                .build()
                .search(HashedGame.START, simulations(200));

        assertThat(stats(decision, 4).visits()).isGreaterThan(150);
    }

    @Test
    void stopsValuingChildrenWhenTheTimeIsUp() {
        AtomicLong clock = new AtomicLong();
        HashedGame wide = new HashedGame(1, 2, 40, 9, 1_000);
        uct(1).ticker(clock::get)
                .problem(wide)
                .evaluator((spot, player) -> wide.payoff(spot, player) + 0 * clock.addAndGet(1_000_000))
                .build()
                .search(HashedGame.START, Budget.time(Duration.ofMillis(180)));

        assertThat(clock.get()).isBetween(180_000_000L, 182_000_000L);
    }

    @Test
    void goesOnAfterTheEvaluatorHasThrown() {
        HashedGame game = new HashedGame(5, 2, 3, 4, 1_000);
        AtomicLong calls = new AtomicLong();
        Planner<Spot, Integer> planner = uct(1).problem(game)
                .evaluator((spot, player) -> {
                    if (calls.incrementAndGet() == 9) {
                        throw new IllegalStateException();
                    }
                    return 0;
                })
                .build();

        assertThatIllegalStateException().isThrownBy(() -> planner.search(HashedGame.START, simulations(50)));
        assertThat(planner.search(HashedGame.START, simulations(100_000)).value())
                .isEqualTo(game.exactPayoffs(HashedGame.START)[game.player(HashedGame.START)]);
    }

    @Test
    void theTextbookValuesOneStateASimulation() {
        AtomicLong calls = new AtomicLong();
        search(uct(1).textbook(), (spot, player) -> calls.incrementAndGet(), 100);

        assertThat(calls.get()).isEqualTo(100L * DEEP.players());
    }

    private static Decision<Integer> search(UctBuilder builder, GameEvaluator<Spot> evaluator, int simulations) {
        return builder.problem(DEEP).evaluator(evaluator).build().search(HashedGame.START, simulations(simulations));
    }

    private static Spot spot(int[] board) {
        return new Spot(board[0], board[1]);
    }

    /** {@link #DEEP} on a board that changes in place. */
    private static final class Counted implements MutableGame<int[], Integer> {
        int moves;

        @Override
        public int[] copy(int[] board) {
            return board.clone();
        }

        @Override
        public void play(int[] board, Integer action) {
            moves++;
            board[1] = DEEP.next(spot(board), action).place();
            board[0]++;
        }

        @Override
        public int player(int[] board) {
            return DEEP.player(spot(board));
        }

        @Override
        public List<Integer> actions(int[] board) {
            return DEEP.actions(spot(board));
        }

        @Override
        public boolean isTerminal(int[] board) {
            return DEEP.isTerminal(spot(board));
        }

        @Override
        public double payoff(int[] board, int player) {
            return DEEP.payoff(spot(board), player);
        }
    }
}
