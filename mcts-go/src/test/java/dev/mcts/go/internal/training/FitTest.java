package dev.mcts.go.internal.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.go.internal.feature.Group;
import dev.mcts.go.internal.feature.Model;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FitTest {
    private static final Group PAIR = new Group("pair", List.of("a", "b"));

    // One step is worked by hand: (7 + 1) / (5 + 1) and (3 + 1) / (5 + 1).
    @Test
    void sevenWinsInTenGiveTheKnownStrengths() {
        Contests contests = new Contests(1, 10, 20);
        for (int contest = 0; contest < 10; contest++) {
            contests.add(new int[] {contest < 7 ? 1 : 2});
            contests.add(new int[] {contest < 7 ? 2 : 1});
            contests.close();
        }
        Fit fit = new Fit(List.of(PAIR), contests);
        fit.sweep();
        assertThat(fit.model().strength(0, 1)).isCloseTo(4.0 / 3, within(1e-6));
        assertThat(fit.model().strength(0, 2)).isCloseTo(2.0 / 3, within(1e-6));
        for (int sweep = 0; sweep < 200; sweep++) {
            fit.sweep();
        }
        assertThat(fit.model().strength(0, 1)).isCloseTo(1.4619, within(1e-4));
        assertThat(fit.model().strength(0, 2)).isCloseTo(0.6840, within(1e-4));
    }

    @Test
    void climbsToTheStrengthsThatChoseTheWinners() {
        List<Group> groups = List.of(PAIR, PAIR);
        Model truth = new Model(groups, new double[][] {{1, 4, 0.5}, {1, 0.25, 2}});
        Fit fit = new Fit(groups, contestsDecidedBy(truth, 10_000));
        for (int sweep = 0; sweep < 30; sweep++) {
            double before = fit.objective();
            fit.sweep();
            assertThat(fit.objective()).isGreaterThan(before - 1e-3);
        }
        for (int group = 0; group < 2; group++) {
            for (int feature = 0; feature < 3; feature++) {
                assertThat(fit.model().strength(group, feature) / truth.strength(group, feature))
                        .isBetween(0.85, 1.15);
            }
        }
    }

    private static Contests contestsDecidedBy(Model truth, int count) {
        Random random = new Random(1);
        Contests contests = new Contests(2, count, 4 * count);
        for (int contest = 0; contest < count; contest++) {
            int[][] teams = new int[4][];
            int winner = 0;
            double total = 0;
            for (int i = 0; i < teams.length; i++) {
                teams[i] = new int[] {random.nextInt(3), random.nextInt(3)};
                total += truth.strength(teams[i]);
                winner = random.nextDouble() * total < truth.strength(teams[i]) ? i : winner;
            }
            for (int i = 0; i < teams.length; i++) {
                contests.add(teams[(winner + i) % teams.length]);
            }
            contests.close();
        }
        return contests;
    }
}
