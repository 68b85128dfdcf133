package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.uct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import dev.mcts.api.StopReason;
import dev.mcts.core.fixtures.HashedGame;
import dev.mcts.testkit.MctsArbitraries;
import dev.mcts.testkit.SolvedGame;
import dev.mcts.testkit.SolvedMdp;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Checks UCT against exact values on small random problems. */
class UctPropertyTest {
    @Provide
    Arbitrary<SolvedGame> games() {
        return MctsArbitraries.solvedGames();
    }

    @Provide
    Arbitrary<SolvedMdp> mdps() {
        return MctsArbitraries.solvedMdps();
    }

    @Property(seed = "1", tries = 300)
    void theSolverAgreesWithMinimax(
            @ForAll("games") SolvedGame game, @ForAll long seed, @ForAll boolean transpositions) {
        Decision<Integer> decision =
                uct(seed).transpositions(transpositions).build(game).search(game.start(), simulations(1_000_000));

        assertThat(decision.stopReason()).isEqualTo(StopReason.SOLVED);
        assertThat(decision.value()).isCloseTo(game.value(game.start()), within(0.0));
        assertProofsAreExact(game, decision);
    }

    @Property(seed = "5", tries = 300)
    void recyclingSpoilsNoProof(
            @ForAll("games") SolvedGame game,
            @ForAll long seed,
            @ForAll boolean transpositions,
            @ForAll @IntRange(min = 4, max = 100) int maxNodes) {
        UctBuilder builder = uct(seed).transpositions(transpositions).maxNodes(maxNodes);

        assertProofsAreExact(game, builder.build(game).search(game.start(), simulations(500)));
    }

    @Property(seed = "2", tries = 100)
    void theSolverAgreesWithBackwardInductionForAnyPlayers(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 4) int players,
            @ForAll @IntRange(min = 1, max = 3) int threads,
            @ForAll boolean transpositions) {
        HashedGame game = new HashedGame(seed, players, 3, 4, 4);

        Decision<Integer> decision = uct(seed)
                .threads(threads)
                .transpositions(transpositions)
                .build(game)
                .search(HashedGame.START, simulations(1_000_000));

        assertThat(decision.stopReason()).isEqualTo(StopReason.SOLVED);
        for (ActionStats<Integer> stats : decision.actions()) {
            double[] exact = game.exactPayoffs(game.next(HashedGame.START, stats.action()));
            assertThat(stats.value()).isEqualTo(exact[game.player(HashedGame.START)]);
        }
    }

    @Property(seed = "3", tries = 100)
    void samplingAloneFindsAMinimaxAction(@ForAll("games") SolvedGame game, @ForAll long seed) {
        Decision<Integer> decision = uct(seed).solver(false).build(game).search(game.start(), simulations(10_000));

        assertThat(game.value(game.start(), decision.action())).isCloseTo(game.value(game.start()), within(0.0));
        assertThat(decision.value()).isCloseTo(game.value(game.start()), within(0.45));
    }

    @Property(seed = "4", tries = 16)
    void approachesValueIteration(
            @ForAll("mdps") SolvedMdp mdp,
            @ForAll long seed,
            @ForAll boolean transpositions,
            @ForAll boolean isTextbook) {
        Decision<Integer> decision = (isTextbook ? uct(seed).textbook().exploration(0.7) : uct(seed))
                .transpositions(transpositions)
                .build(mdp)
                .search(mdp.start(), simulations(30_000));

        assertThat(mdp.value(mdp.start(), decision.action())).isCloseTo(mdp.value(mdp.start()), within(0.5));
        assertThat(decision.value()).isCloseTo(mdp.value(mdp.start()), within(0.75));
    }

    private static void assertProofsAreExact(SolvedGame game, Decision<Integer> decision) {
        for (ActionStats<Integer> stats : decision.actions()) {
            if (stats.isProven()) {
                assertThat(stats.value()).isCloseTo(game.value(game.start(), stats.action()), within(0.0));
            }
        }
    }
}
