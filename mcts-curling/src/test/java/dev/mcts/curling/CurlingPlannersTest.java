package dev.mcts.curling;

import static dev.mcts.curling.Curling.STANDARD;
import static dev.mcts.curling.Positions.before;
import static dev.mcts.curling.Positions.stone;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CurlingPlannersTest {
    @ParameterizedTest
    @ValueSource(strings = {"flat", "state tree", "KR-UCT"})
    void beatsThePolicy(String name) {
        var rng = Positions.rng(6);
        double points = 0;
        int ends = 40;
        for (int end = 0; end < ends; end++) {
            Function<Position, Shot> skip = skip(name, end, Budget.simulations(150));
            Position position = Position.START;
            while (!position.isOver()) {
                Shot shot = STANDARD.player(position) == end % 2
                        ? skip.apply(position)
                        : STANDARD.solve(position, STANDARD.policy().choose(position, rng));
                position = STANDARD.execute(position, Noise.STANDARD.perturb(shot, rng))
                        .position();
            }
            points += STANDARD.payoff(position, end % 2);
        }
        assertThat(points / ends).isGreaterThan(0.5);
    }

    @Test
    void krUctFindsAShotThatNoCandidateOffers() {
        // Only a double scores three, and it takes a thinner hit than any intent makes.
        Position position =
                before(15, stone(0, 0.35, -0.3), stone(2, -0.35, 0.1), stone(1, 1.2, -0.6), stone(3, 1.5, 0.2));
        Budget budget = Budget.simulations(1_600);
        assertThat(expectedPoints(position, skip("KR-UCT", 1, budget).apply(position)))
                .isGreaterThan(0.2
                        + STANDARD.actions(position).listed().stream()
                                .mapToDouble(intent -> expectedPoints(position, STANDARD.solve(position, intent)))
                                .max()
                                .orElseThrow());
    }

    @Test
    void cellsIgnoreSlotsButNotTeams() {
        Position position = before(6, stone(0, 0.1, 0.1), stone(2, 0.1, -3), stone(1, 1.1, 0.1));
        assertThat(sharedLevels(position, before(6, stone(4, 0.1, 0.1), stone(0, 0.1, -3), stone(5, 1.1, 0.1))))
                .isEqualTo(6);
        assertThat(sharedLevels(position, before(6, stone(0, 0.1, 0.1), stone(3, 0.1, -3), stone(1, 1.1, 0.1))))
                .isEqualTo(4);
    }

    @Test
    void cellsPartOnWhatMattersMostFirst() {
        Position open = before(6, stone(0, 0.1, 0.1));
        assertThat(sharedLevels(open, before(8, stone(0, 0.1, 0.1)))).isZero();
        assertThat(sharedLevels(open, before(6, stone(1, 0.1, 0.1)))).isZero();
        assertThat(sharedLevels(open, before(6, stone(0, 0.1, 0.1), stone(1, 1, 1))))
                .isOne();
        assertThat(sharedLevels(open, before(6, stone(0, 0.1, 0.1), stone(1, 0.1, -3))))
                .isEqualTo(2);
        assertThat(sharedLevels(open, before(6, stone(0, 0.9, 0.1)))).isEqualTo(3);
        assertThat(sharedLevels(open, before(6, stone(0, -0.1, 0.1)))).isEqualTo(4);
        assertThat(sharedLevels(open, before(6, stone(0, 0.26, 0.1)))).isEqualTo(5);
    }

    private static long sharedLevels(Position one, Position other) {
        var cells = CurlingPlanners.partition();
        return IntStream.rangeClosed(0, cells.maxDepth())
                .takeWhile(depth -> cells.cell(one, depth) == cells.cell(other, depth))
                .count();
    }

    private static double expectedPoints(Position position, Shot shot) {
        var rng = Positions.rng(7);
        return IntStream.range(0, 500)
                .map(trial -> STANDARD.execute(position, Noise.STANDARD.perturb(shot, rng))
                        .position()
                        .score())
                .average()
                .orElseThrow();
    }

    private static Function<Position, Shot> skip(String name, long seed, Budget budget) {
        if (name.equals("KR-UCT")) {
            Planner<Position, Shot> planner = CurlingPlanners.krUct(STANDARD, seed);
            return position -> planner.search(position, budget).action();
        }
        Planner<Position, Intent> planner = name.equals("flat")
                ? CurlingPlanners.flatMonteCarlo(STANDARD, seed)
                : CurlingPlanners.stateTree(STANDARD, seed);
        return position ->
                STANDARD.solve(position, planner.search(position, budget).action());
    }
}
