package dev.mcts.go.tsumego;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.Budget;
import dev.mcts.go.Color;
import dev.mcts.go.Vertex;
import dev.mcts.proofnumber.Algorithm;
import dev.mcts.proofnumber.Status;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** No static rule, estimate or algorithm may change an answer, so all are held to backward induction. */
class ExactnessTest {
    private static final Budget PLENTY = Budget.simulations(2_000_000);
    private static final Network NETWORK = Network.bundled();

    @Property(tries = 60, seed = "11", shrinking = ShrinkingMode.OFF)
    void staticRulesAreRightInEverySituationThatCanArise(@ForAll long seed) {
        Tsumego problem = RandomProblems.next(new Random(seed), 4, 7, 11);
        Rules rules = new Rules(problem.arena());
        var truth = new BackwardInduction(problem.arena(), List.of(rules.start(true, -2), rules.start(false, 2)));
        Fight fight = new Fight(problem.arena(), NETWORK);
        assertThat(truth.situations())
                .as("%s", problem.position())
                .noneMatch(now -> fight.status(now) == (truth.targetDies(now) ? Status.DISPROVEN : Status.PROVEN));
    }

    @Property(tries = 60, seed = "12", shrinking = ShrinkingMode.OFF)
    void findsTheOutcomeAndEveryCorrectMove(@ForAll long seed, @ForAll Algorithm algorithm, @ForAll Color toMove) {
        Tsumego problem = RandomProblems.next(new Random(seed), 4, 6, 11);
        Rules rules = new Rules(problem.arena());
        boolean attacks = toMove != problem.defender();
        Situation without = rules.start(attacks, attacks ? -3 : 3);
        Situation with = rules.start(attacks, attacks ? 3 : -3);
        var truth = new BackwardInduction(problem.arena(), List.of(without, with));
        boolean wins = truth.targetDies(without) == attacks;
        Situation root = wins ? without : with;
        List<Vertex> correct = rules.moves(root).stream()
                .filter(move -> truth.targetDies(rules.play(root, move)) == attacks)
                .map(move -> move == Rules.PASS ? Vertex.PASS : problem.arena().vertex(move))
                .toList();

        TsumegoSolution solution =
                TsumegoSolver.builder().algorithm(algorithm).build().solve(problem, toMove, PLENTY);

        assertThat(solution.outcome())
                .isEqualTo(wins ? TsumegoOutcome.WIN : correct.isEmpty() ? TsumegoOutcome.LOSS : TsumegoOutcome.KO);
        assertThat(solution.move().filter(correct::contains).isPresent()).isEqualTo(!correct.isEmpty());
        assertThat(solution.correctMoves(PLENTY)).contains(correct);
        assertThat(solution.check(PLENTY)).isTrue();
    }
}
