package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.uct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.mcts.api.ModelException;
import dev.mcts.core.fixtures.Bluff;
import dev.mcts.core.fixtures.HashedGame;
import dev.mcts.core.fixtures.Nim;
import dev.mcts.core.fixtures.Nim.Pile;
import dev.mcts.core.fixtures.RepeatedMatrix;
import dev.mcts.core.fixtures.TicTacToe;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchesTest {
    private static final Nim NIM = new Nim();

    @Test
    void equalPlayersSplitEveryOpening() {
        Standings standings = perfectNim()
                .policy("twin", (pile, rng) -> Math.max(1, pile.stones() % 4))
                .randomOpening(3)
                .play();

        assertThat(standings.scores("twin")).hasSize(20).containsOnly(0.5);
        assertThat(standings.score("twin").low()).isBetween(0.44, 0.46);
        assertThat(standings.meanPayoff("twin").mean()).isEqualTo(0.5);
    }

    @Test
    void aPlannerBeatsRandomPlayAlikeOnAnyThreads() {
        TicTacToe game = new TicTacToe();
        Matches<String, String, Integer> matches = Matches.of(game, TicTacToe.EMPTY)
                .rounds(10)
                .planner("UCT", simulations(60), seed -> uct(seed).solver(false).build(game))
                .policy("random", game::randomAction);
        Standings standings = matches.threads(1).play();

        assertThat(standings.score("UCT").low()).isGreaterThan(0.5);
        assertThat(standings.simulationsPerMove("UCT")).isEqualTo(60);
        assertThat(matches.threads(3).play().scores("UCT")).isEqualTo(standings.scores("UCT"));
        assertThat(standings.toString()).startsWith("Scores in 20 games\n  UCT     ");
    }

    @ParameterizedTest
    @CsvSource({"2, 2, 2", "2, 3, 2", "3, 3, 3", "4, 2, 12", "3, 1, 3"})
    void everyContenderHasEverySeatEquallyOften(int contenders, int seats, int games) {
        HashedGame game = new HashedGame(1, seats, 3, 4, 100);
        List<List<String>> tables = new ArrayList<>();
        Matches<HashedGame.Spot, HashedGame.Spot, Integer> matches =
                Matches.of(game, HashedGame.START).rounds(1).threads(1).afterEach(result -> tables.add(result.seats()));
        IntStream.range(0, contenders).forEach(index -> matches.policy("p" + index, game::randomAction));
        Standings standings = matches.play();

        assertThat(tables).hasSize(games);
        for (String name : standings.names()) {
            IntStream.range(0, seats)
                    .forEach(seat -> assertThat(tables)
                            .filteredOn(table -> table.get(seat).equals(name))
                            .hasSize(games / contenders));
        }
        assertThat(standings.names().stream()
                        .mapToDouble(name -> standings.score(name).rate())
                        .sum())
                .isBetween(contenders / 2.0 - 1e-9, contenders / 2.0 + 1e-9);
    }

    @Test
    void bothGamesOfARoundHaveOneDeal() {
        Bluff game = new Bluff(1_000, 1);
        List<Integer> tables = new ArrayList<>();
        Matches.of(game)
                .rounds(2)
                .threads(1)
                .planner("UCT", simulations(10), seed -> uct(seed).build(game))
                .policy("timid", (view, rng) -> 0)
                .afterEach(result -> tables.add(result.end().table()))
                .play();

        assertThat(tables.get(0)).isEqualTo(tables.get(1)).isNotEqualTo(tables.get(2));
        assertThat(tables.get(2)).isEqualTo(tables.get(3));
    }

    @Test
    void asksEverySeatOfASimultaneousGame() {
        RepeatedMatrix game = new RepeatedMatrix(List.of(List.of(0.0, -1.0), List.of(1.0, 0.0)), 3);
        Standings standings = Matches.of(game, RepeatedMatrix.START)
                .rounds(2)
                .policy("bold", (seat, rng) -> 1)
                .policy("meek", (seat, rng) -> 0)
                .play();

        assertThat(standings.score("bold").rate()).isOne();
        assertThat(standings.meanPayoff("bold").mean()).isEqualTo(3);
    }

    @Test
    void aGameThatIsCutOffIsADraw() {
        Standings standings =
                perfectNim().policy("random", NIM::randomAction).maxMoves(2).play();

        assertThat(standings.cutOffs()).isEqualTo(40);
        assertThat(standings.scores("random")).containsOnly(0.5);
    }

    @Test
    void tuningFindsTheSettingThatWins() {
        Matches.Tuned<Double> tuned = perfectNim()
                .rounds(6)
                .tune(
                        List.of(0.0, 0.01, 1.0, 0.02, 0.03),
                        simulations(3_000),
                        (skill, seed) -> uct(seed).skill(skill).build(NIM));

        assertThat(tuned.setting()).isOne();
        assertThat(tuned.score().rate()).isEqualTo(0.5);
    }

    @Test
    void refusesWhatCannotBePlayed() {
        assertThatIllegalStateException().isThrownBy(perfectNim()::play).withMessageContaining("two contenders");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> perfectNim().policy("perfect", NIM::randomAction))
                .withMessageContaining("perfect");
        assertThatIllegalArgumentException()
                .isThrownBy(perfectNim().policy("random", NIM::randomAction).randomOpening(14)::play)
                .withMessageContaining("opening of 14 moves");
        assertThatExceptionOfType(ModelException.class)
                .isThrownBy(perfectNim().policy("cheat", (pile, rng) -> pile.stones())::play)
                .withMessageContaining("not among the legal actions");
    }

    private static Matches<Pile, Pile, Integer> perfectNim() {
        return Matches.of(NIM, new Pile(14, 0))
                .rounds(20)
                .policy("perfect", (pile, rng) -> Math.max(1, pile.stones() % 4));
    }
}
