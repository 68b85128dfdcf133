package dev.mcts.go.internal.training;

import dev.mcts.go.internal.feature.Group;
import dev.mcts.go.internal.feature.Model;
import java.util.Arrays;
import java.util.List;

/**
 * Minorization-maximization for a Bradley-Terry model of teams, after Coulom, "Computing Elo Ratings of Move Patterns in
 * the Game of Go" (2007). Each feature has a prior of one win and one loss against a strength of 1.
 *
 * <p>A step updates one whole group, which is safe since no team holds two of its features. Each team's strength is
 * kept, so a step costs the same however many groups there are.
 */
final class Fit {
    private final List<Group> groups;
    private final Contests contests;
    private final double[][] strengths;
    private final int[][] wins;
    private final float[] teamStrengths;

    Fit(List<Group> groups, Contests contests) {
        this.groups = groups;
        this.contests = contests;
        strengths = new double[groups.size()][];
        wins = new int[groups.size()][];
        for (int group = 0; group < strengths.length; group++) {
            strengths[group] = new double[groups.get(group).length()];
            Arrays.fill(strengths[group], 1);
            wins[group] = new int[groups.get(group).length()];
            for (int contest = 0; contest < contests.count(); contest++) {
                wins[group][contests.features(group)[contests.start(contest)]]++;
            }
        }
        teamStrengths = new float[contests.start(contests.count())];
        Arrays.fill(teamStrengths, 1);
    }

    /** Updates every group once. */
    void sweep() {
        for (int group = 0; group < strengths.length; group++) {
            step(group);
        }
    }

    /** Returns the logarithm of the posterior probability, up to a constant. No sweep lowers it. */
    double objective() {
        double sum = 0;
        for (int contest = 0; contest < contests.count(); contest++) {
            int start = contests.start(contest);
            sum += StrictMath.log(teamStrengths[start] / total(start, contests.start(contest + 1)));
        }
        for (double[] group : strengths) {
            for (double strength : group) {
                sum += StrictMath.log(strength / ((strength + 1) * (strength + 1)));
            }
        }
        return sum;
    }

    Model model() {
        return new Model(groups, Arrays.stream(strengths).map(double[]::clone).toArray(double[][]::new));
    }

    private void step(int group) {
        char[] features = contests.features(group);
        double[] expectedWins = expectedWins(features, strengths[group].length);
        float[] factors = new float[expectedWins.length];
        factors[0] = 1;
        for (int feature = 1; feature < factors.length; feature++) {
            double old = strengths[group][feature];
            factors[feature] = (float) ((wins[group][feature] + 1) / (expectedWins[feature] + 2 * old / (old + 1)));
            strengths[group][feature] = old * factors[feature];
        }
        for (int team = 0; team < teamStrengths.length; team++) {
            teamStrengths[team] *= factors[features[team]];
        }
    }

    private double[] expectedWins(char[] features, int length) {
        double[] expected = new double[length];
        for (int contest = 0; contest < contests.count(); contest++) {
            int start = contests.start(contest);
            int end = contests.start(contest + 1);
            double share = 1 / total(start, end);
            for (int team = start; team < end; team++) {
                expected[features[team]] += teamStrengths[team] * share;
            }
        }
        return expected;
    }

    private double total(int start, int end) {
        double total = 0;
        for (int team = start; team < end; team++) {
            total += teamStrengths[team];
        }
        return total;
    }
}
