package dev.mcts.go.tsumego;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.mcts.api.Budget;
import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import dev.mcts.proofnumber.Algorithm;
import dev.mcts.proofnumber.Status;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** No static rule, estimate or algorithm may change an answer, so all are held to backward induction. */
class ExactnessTest {
    private static final Budget PLENTY = Budget.simulations(2_000_000);
    private static final Network NETWORK = Network.bundled();

    @Property(tries = 40, seed = "11", shrinking = ShrinkingMode.OFF)
    void shortcutsAreRightInEverySituationThatCanArise(@ForAll long seed, @ForAll boolean leaky) {
        Random random = new Random(seed);
        Tsumego problem = RandomProblems.next(random, 4, 6, 10);
        assertShortcutsHold(leaky ? RandomProblems.withHolesInRegion(problem, random) : problem);
    }

    @Property(tries = 15, seed = "15", shrinking = ShrinkingMode.OFF)
    void theSimplerGamesBoundTheRealOne(@ForAll long seed) {
        assertBoundsHold(RandomProblems.next(new Random(seed), 4, 6, 10).arena());
    }

    @Test
    void aFramedProblemGetsAnAnswerThatHoldsAgainstEveryMove() {
        Position open = Corners.on(19, """
                . . . O .
                O O O O X
                X X X X X""");
        Tsumego problem = Tsumego.framed(open, Vertex.parse("B18"), 1);
        TsumegoSolution solution = TsumegoSolver.builder().build().solve(problem, Color.BLACK, PLENTY);
        assertThat(solution.outcome()).isEqualTo(TsumegoOutcome.WIN);
        assertThat(solution.mainLine(PLENTY).get(0).vertex())
                .isEqualTo(solution.move().orElseThrow());
        assertThat(solution.check(PLENTY)).isTrue();
    }

    private static void assertBoundsHold(Arena arena) {
        var real = new BackwardInduction(arena, List.of(new LocalRules(arena).start(true, -2)));
        List<Situation> simpler = real.situations().stream()
                .flatMap(now -> Stream.of(now.with(Waiting.NEVER), now.with(Waiting.IN_EVERY_KO)))
                .toList();
        var bounds = new BackwardInduction(arena, simpler, Fight.pruned(arena, NETWORK)::actions);
        for (Situation now : real.situations()) {
            boolean surelyDies = bounds.targetDies(now.with(Waiting.IN_EVERY_KO));
            boolean mayDie = bounds.targetDies(now.with(Waiting.NEVER));
            assertThat(real.targetDies(now) ? mayDie : !surelyDies).isTrue();
        }
    }

    /** Holds the static rules, the pruning of moves and the sharing of keys to the truth. */
    private static void assertShortcutsHold(Tsumego problem) {
        LocalRules rules = new LocalRules(problem.arena());
        var truth = new BackwardInduction(problem.arena(), List.of(rules.start(true, -2), rules.start(false, 2)));
        Fight fight = Fight.pruned(problem.arena(), NETWORK);
        var prunedTruth = new BackwardInduction(problem.arena(), truth.situations(), fight::actions);
        Map<Long, Situation> firstWithKey = new HashMap<>();
        for (Situation now : truth.situations()) {
            boolean dies = truth.targetDies(now);
            Situation alike = firstWithKey.computeIfAbsent(fight.key(now), key -> now);
            if (fight.status(now) == (dies ? Status.DISPROVEN : Status.PROVEN)
                    || prunedTruth.targetDies(now) != dies
                    || truth.targetDies(alike) != dies
                    || !fight.actions(alike).equals(fight.actions(now))) {
                fail("A shortcut fails for %s in %s of%n%s", problem.target(), problem.region(), problem.position());
            }
        }
    }

    @Property(tries = 60, seed = "12", shrinking = ShrinkingMode.OFF)
    void findsTheOutcomeAndEveryCorrectMove(@ForAll long seed, @ForAll Algorithm algorithm, @ForAll Color toMove) {
        Tsumego problem = RandomProblems.next(new Random(seed), 4, 6, 11);
        LocalRules rules = new LocalRules(problem.arena());
        boolean attacks = toMove != problem.defender();
        Situation without = rules.start(attacks, attacks ? -3 : 3);
        Situation with = rules.start(attacks, attacks ? 3 : -3);
        var truth = new BackwardInduction(problem.arena(), List.of(without, with));
        boolean wins = truth.targetDies(without) == attacks;
        Situation root = wins ? without : with;
        List<Vertex> correct = rules.moves(root).stream()
                .filter(move -> truth.targetDies(rules.play(root, move)) == attacks)
                .map(move ->
                        move == LocalRules.PASS ? Vertex.PASS : problem.arena().vertex(move))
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
