package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.DrawnGame.after;
import static dev.mcts.core.fixtures.DrawnGame.end;
import static dev.mcts.core.fixtures.DrawnGame.turn;
import static dev.mcts.core.fixtures.Searches.choices;
import static dev.mcts.core.fixtures.Searches.uct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import dev.mcts.api.Game;
import dev.mcts.api.Mdp;
import dev.mcts.api.StochasticGame;
import dev.mcts.api.StopReason;
import dev.mcts.core.fixtures.DrawnGame;
import dev.mcts.core.fixtures.DrawnGame.Node;
import dev.mcts.core.fixtures.HashedGame;
import dev.mcts.core.fixtures.HashedGame.Spot;
import dev.mcts.core.fixtures.Mdps;
import dev.mcts.core.fixtures.TicTacToe;
import dev.mcts.core.spi.Selection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UctGameTest {
    /** Stopping pays (0.4, 0.6). Otherwise player 1 picks a coin that wins for them with chance 0.8 or 0.2. */
    record Coins() implements StochasticGame<String, String> {
        @Override
        public int player(String state) {
            return state.equals("start") ? 0 : 1;
        }

        @Override
        public ActionSpace<String> actions(String state) {
            return ActionSpace.of(state.equals("start") ? List.of("stop", "go") : List.of("good", "bad"));
        }

        @Override
        public String next(String state, String action, UniformRandomProvider rng) {
            if (state.equals("start")) {
                return action;
            }
            return rng.nextDouble() < (action.equals("good") ? 0.8 : 0.2) ? "1 won" : "0 won";
        }

        @Override
        public boolean isTerminal(String state) {
            return !state.equals("start") && !state.equals("go");
        }

        @Override
        public double payoff(String state, int player) {
            return state.equals("stop") ? 0.4 + 0.2 * player : state.equals(player + " won") ? 1 : 0;
        }
    }

    @Test
    void takesTheWinInsteadOfBlocking() {
        assertThat(choices(
                        seed -> uct(seed).solver(false).build(new TicTacToe()).search("XO.XX.O.O", simulations(200))))
                .containsExactly(5);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void expectsTheOpponentsOneGoodReply(int seat) {
        double win = seat == 0 ? 1 : -1;
        Node bait = turn(
                "bait", 1 - seat, end("a", win, -win), end("b", win, -win), end("c", win, -win), end("d", -win, win));
        Node root = turn("", seat, end("safe", 0, 0), bait);

        assertThat(choices(seed ->
                        uct(seed).solver(false).build(DrawnGame.UNBOUNDED).search(root, simulations(1_000))))
                .containsExactly("safe");
    }

    @Test
    void knowsThatAPlayerCanMoveTwice() {
        Node root = turn("", 0, end("safe", 0, 0), turn("again", 0, end("win", 1, -1), end("lose", -1, 1)));

        assertThat(choices(seed ->
                        uct(seed).solver(false).build(DrawnGame.UNBOUNDED).search(root, simulations(1_000))))
                .containsExactly("again");
    }

    @Test
    void creditsChanceToWhoeverChoseIt() {
        assertThat(choices(seed -> uct(seed).build(new Coins()).search("start", simulations(5_000))))
                .containsExactly("stop");
    }

    @Test
    void letsEachOfThreePlayersServeThemselves() {
        Node trust = turn("trust", 1, end("share", 5, 5, 0), end("spite", 0, 1, 9));
        Node gamble = turn("gamble", 2, end("gift", 9, 0, 1), end("grab", 0, 0, 2));
        Node root = turn("", 0, end("settle", 3, 3, 3), trust, gamble);

        Decision<String> decision =
                uct(1).solver(false).build(new DrawnGame(3, 0, 9)).search(root, simulations(5_000));

        assertThat(decision.principalVariation()).containsExactly("trust", "share");
        assertThat(decision.value()).isCloseTo(5, within(0.2));
    }

    @Test
    void favoursNoActionForItsPlaceInTheList() {
        Node root = turn("", 0, end("a", 0, 0), end("b", 0, 0), end("c", 0, 0));

        Map<String, Long> wins = IntStream.range(0, 900)
                .mapToObj(seed ->
                        uct(seed).solver(false).build(DrawnGame.UNBOUNDED).search(root, simulations(4)))
                .collect(Collectors.groupingBy(Decision::action, Collectors.counting()));

        assertThat(wins)
                .hasSize(3)
                .allSatisfy((action, count) -> assertThat(count).isBetween(230L, 370L));
    }

    @Test
    void valuesACutOffLineAtTheMiddleOfTheDeclaredPayoffs() {
        Node root = turn("", 0, after("long", 9, end("end", 10, 30)));

        Decision<String> decision =
                uct(1).horizon(3).build(new DrawnGame(2, 10, 30)).search(root, simulations(50));

        assertThat(decision.value()).isEqualTo(20);
        assertThat(decision.cutOffs()).isEqualTo(50);
        assertThat(decision.stopReason()).isEqualTo(StopReason.SIMULATIONS);
    }

    @Test
    void valuesACutOffLineAtTheMiddleOfThePayoffsSeenEvenIfTheyCameLater() {
        Node root = turn("", 0, after("long", 9, end("end", 0, 0)), end("lose", 1_000, 1_002));

        for (int seed = 0; seed < 20; seed++) {
            Decision<String> decision = uct(seed)
                    .solver(false)
                    .horizon(3)
                    .build(DrawnGame.UNBOUNDED)
                    .search(root, simulations(100));

            assertThat(decision.action()).isEqualTo("long");
            assertThat(decision.value()).isEqualTo(1_001);
        }
    }

    @Test
    void callsThePlayoutUnlessAHookNeedsSingleSteps() {
        AtomicInteger playouts = new AtomicInteger();
        TicTacToe counting = new TicTacToe() {
            @Override
            public String playout(String board, UniformRandomProvider rng) {
                playouts.incrementAndGet();
                return super.playout(board, rng);
            }
        };

        uct(1).horizon(20).build(counting).search(TicTacToe.EMPTY, simulations(9));
        uct(1).rave(100).build(counting).search(TicTacToe.EMPTY, simulations(9));
        uct(1).problem(counting).rolloutLimit(20).build().search(TicTacToe.EMPTY, simulations(9));
        assertThat(playouts).hasValue(0);

        uct(1).build(counting).search(TicTacToe.EMPTY, simulations(9));
        assertThat(playouts).hasValue(9);
    }

    @Test
    void anEvaluatorCanReplaceRollouts() {
        Decision<Integer> decision = uct(1).problem(new TicTacToe())
                .rolloutLimit(0)
                .evaluator((board, player) -> board.charAt(7) == "XO".charAt(player) ? 0.5 : 0)
                .build()
                .search(TicTacToe.EMPTY, simulations(9));

        assertThat(decision.action()).isEqualTo(7);
        assertThat(decision.value()).isEqualTo(0.5);
    }

    @Test
    void aLargerExpansionThresholdKeepsTheTreeSmaller() {
        Function<Integer, Long> nodes = threshold -> uct(1).expansionThreshold(threshold)
                .build(new TicTacToe())
                .search(TicTacToe.EMPTY, simulations(500))
                .nodes();

        assertThat(nodes.apply(8)).isLessThan(nodes.apply(1) / 2);
        assertThat(nodes.apply(500)).isEqualTo(10);
    }

    /** These were this engine's own results, so the test catches drift between runs, JVMs and releases. */
    @Test
    void aSeedFixesTheResult() {
        Decision<Integer> decision =
                uct(42).textbook().build(new TicTacToe()).search(TicTacToe.EMPTY, simulations(3_000));

        assertThat(decision.actions())
                .extracting(ActionStats::visits)
                .containsExactly(560L, 489L, 420L, 368L, 309L, 266L, 230L, 216L, 142L);
    }

    @Test
    void anUnseededPlannerReportsTheSeedThatRepeatsIt() {
        Decision<Integer> first =
                Mcts.builder().planner(Planners.UCT).build(new TicTacToe()).search(TicTacToe.EMPTY, simulations(300));

        assertThat(uct(first.seed())
                        .build(new TicTacToe())
                        .search(TicTacToe.EMPTY, simulations(300))
                        .actions())
                .isEqualTo(first.actions());
    }

    @Test
    void theDirectRouteAgreesWithTheGeneralOne() {
        // Only the plain rule itself takes the direct route.
        Selection general = (edges, exploration) -> Selections.ucb1().select(edges, exploration);
        for (int seed = 0; seed < 5; seed++) {
            Game<Spot, Integer> game = new HashedGame(seed, 2, 5, 8, 1_000);
            Mdp<Integer, Integer> mdp = Mdps.corridor(5, 1);

            assertThat(uct(seed)
                            .textbook()
                            .build(game)
                            .search(HashedGame.START, simulations(10_000))
                            .actions())
                    .isEqualTo(uct(seed)
                            .textbook()
                            .selection(general)
                            .build(game)
                            .search(HashedGame.START, simulations(10_000))
                            .actions());
            assertThat(uct(seed)
                            .textbook()
                            .build(mdp)
                            .search(0, simulations(5_000))
                            .actions())
                    .isEqualTo(uct(seed)
                            .textbook()
                            .selection(general)
                            .build(mdp)
                            .search(0, simulations(5_000))
                            .actions());
        }
    }
}
