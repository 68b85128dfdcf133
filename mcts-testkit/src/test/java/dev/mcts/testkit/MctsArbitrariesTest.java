package dev.mcts.testkit;

import static dev.mcts.testkit.MctsAssertions.assertThatGame;
import static dev.mcts.testkit.MctsAssertions.assertThatMdp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.Step;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Shrinkable;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

class MctsArbitrariesTest {
    @Provide
    Arbitrary<SolvedMdp> mdps() {
        return MctsArbitraries.solvedMdps();
    }

    @Provide
    Arbitrary<SolvedGame> games() {
        return MctsArbitraries.solvedGames();
    }

    @Property(tries = 30, seed = "1")
    void anMdpsValuesAreWhatGreedyPlayEarns(@ForAll("mdps") SolvedMdp mdp) {
        UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(1L);
        for (int first : mdp.actions(mdp.start()).listed()) {
            double mean = IntStream.range(0, 4_000)
                    .mapToDouble(i -> greedyReturn(mdp, mdp.start(), first, rng))
                    .average()
                    .orElseThrow();
            assertThat(mean).isCloseTo(mdp.value(mdp.start(), first), within(0.5));
            assertThat(mdp.value(mdp.start(), first)).isLessThanOrEqualTo(mdp.value(mdp.start()));
        }
    }

    @Property(tries = 100, seed = "1")
    void aGamesValuesAreThoseOfMinimax(@ForAll("games") SolvedGame game) {
        int mover = game.player(game.start());
        assertThat(game.value(game.start())).isEqualTo(minimax(game, game.start(), mover));
        for (int action : game.actions(game.start())) {
            assertThat(game.value(game.start(), action))
                    .isEqualTo(minimax(game, game.next(game.start(), action), mover));
        }
    }

    @Property(tries = 20, seed = "1")
    void solvedProblemsAreSound(@ForAll("mdps") SolvedMdp mdp, @ForAll("games") SolvedGame game) {
        assertThatMdp(mdp).withSteps(100).expectingEndWithin(8).obeysContractFrom(mdp.start());
        assertThatGame(game).withSteps(100).expectingZeroSum().obeysContractFrom(game.start());
    }

    @Example
    void reachableStatesAreAllTheLiveOnesInReach() {
        assertThat(sample(MctsArbitraries.reachableStates(new Line(), 0, 3))).containsOnly(0, 1, 2, 3);
        assertThat(sample(MctsArbitraries.reachableStates(new Nim(), Nim.START, 1_000))
                        .map(Nim.Pile::stones))
                .containsOnly(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
        assertThat(sample(MctsArbitraries.reachableStates(new DiceRace(), DiceRace.START, 0)))
                .containsOnly(DiceRace.START);
        assertThatIllegalArgumentException().isThrownBy(() -> MctsArbitraries.reachableStates(new Line(), 6, 3));
    }

    private static <T> Stream<T> sample(Arbitrary<T> arbitrary) {
        return arbitrary.generator(1_000).stream(new Random(1)).limit(500).map(Shrinkable::value);
    }

    private static double greedyReturn(SolvedMdp mdp, int state, int action, UniformRandomProvider rng) {
        Step<Integer> step = mdp.step(state, action, rng);
        if (mdp.isTerminal(step.state())) {
            return step.reward();
        }
        int best = Collections.max(
                mdp.actions(step.state()).listed(), Comparator.comparingDouble(next -> mdp.value(step.state(), next)));
        return step.reward() + mdp.discount() * greedyReturn(mdp, step.state(), best, rng);
    }

    private static double minimax(SolvedGame game, int state, int player) {
        if (game.isTerminal(state)) {
            return game.payoff(state, player);
        }
        List<Double> values = game.actions(state).stream()
                .map(action -> minimax(game, game.next(state, action), player))
                .toList();
        return game.player(state) == player ? Collections.max(values) : Collections.min(values);
    }
}
