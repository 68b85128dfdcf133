package dev.mcts.continuous.internal.fitted;

import static java.util.stream.Collectors.toUnmodifiableList;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A short sequence of actions from the root, as in model-predictive control. It needs no fit, so it stays precise where
 * the stored states are too sparse: in many axes, or close to an optimum.
 *
 * <p>Each generation plays opposite variations of the plan on one draw of chance, and moves to the better half. The next
 * meets the mirrored draw. The answer is an average over the generations, which cancels what each owed to its luck.
 */
final class OpenLoopPlan<S, A> {
    private static final int FIRST_LENGTH = 5;
    private static final int VARIATIONS = 8;
    private static final int PARENTS = VARIATIONS / 2;
    private static final double FIRST_REACH = 0.5;

    /** A plan of n actions is earned by this times n cubed steps, so that a long search sees further. */
    private static final double STEPS_PER_CUBED_LENGTH = 12;

    /** Shares may overshoot by this, so that an end of the space can be held. */
    private static final double OVERSHOOT = 0.05;

    private static final int AVERAGING_BIAS = 3;

    private final Workspace<S, A> workspace;
    private final Cursor<S, A> cursor;
    private final UniformRandomProvider rng;
    private final StratifiedDraws chance = new StratifiedDraws();
    private int axes = 1;
    private double[] centre = {};
    private double[] average = {};
    private double[] rewards = {};
    private int generations;
    private long chanceSeed;
    private long stepsSpent;

    OpenLoopPlan(Workspace<S, A> workspace) {
        this.workspace = workspace;
        this.cursor = workspace.cursor();
        this.rng = workspace.rng();
    }

    /** Turns to a new root, starting from the rest of the last plan. */
    void moveTo(StoredState<S> root) {
        int newAxes = Math.max(1, root.actionAxes);
        double[] rest = newAxes == axes && average.length > axes
                ? Arrays.copyOfRange(average, axes, average.length)
                : new double[0];
        axes = newAxes;
        centre = resized(rest, Math.min(FIRST_LENGTH, workspace.settings().horizon()));
        average = centre.clone();
        rewards = new double[length()];
        generations = 0;
        stepsSpent = 0;
    }

    int length() {
        return centre.length / axes;
    }

    int generations() {
        return generations;
    }

    List<ActionCode> actions() {
        return IntStream.range(0, length())
                .mapToObj(step -> ActionCode.drawn(Arrays.copyOfRange(average, step * axes, (step + 1) * axes)))
                .collect(toUnmodifiableList());
    }

    /** Plays the plan, leaves the cursor at its end, and returns its discounted rewards. */
    double play(StoredState<S> root, long seed) {
        return play(root, average, seed, 0);
    }

    /** Returns the reward of a step of the last play. */
    double reward(int step) {
        return rewards[step];
    }

    /** Returns the chance that a step meets under a seed, whichever policy takes it. */
    UniformRandomProvider chance(long seed, int step, int draw) {
        return chance.replay(StratifiedDraws.mix(seed + step), draw);
    }

    /** Runs one generation. */
    void improve(StoredState<S> root) {
        long stepsBefore = cursor.steps();
        chanceSeed = generations % 2 == 0 ? rng.nextLong() : chanceSeed;
        double[][] variations = variations(FIRST_REACH / Math.sqrt(1.0 + generations));
        double[] returns = new double[VARIATIONS];
        Arrays.setAll(returns, index -> play(root, variations[index], chanceSeed, generations % 2));
        generations++;
        List<Integer> ranked = IntStream.range(0, VARIATIONS)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -returns[index]))
                .collect(toUnmodifiableList());
        if (returns[ranked.get(0)] > returns[ranked.get(VARIATIONS - 1)]) {
            recombine(ranked.stream().map(index -> variations[index]).toArray(double[][]::new));
        }
        stepsSpent += cursor.steps() - stepsBefore;
        int longer = length() + 1;
        if (workspace.isLive() && stepsSpent > STEPS_PER_CUBED_LENGTH * longer * longer * longer) {
            centre = resized(centre, longer);
            average = resized(average, longer);
            rewards = new double[longer];
        }
    }

    private double[][] variations(double reach) {
        double[][] variations = new double[VARIATIONS][centre.length];
        for (int pair = 0; pair < VARIATIONS; pair += 2) {
            for (int at = 0; at < centre.length; at++) {
                double offset = reach * (rng.nextDouble() + rng.nextDouble(-1, 0));
                variations[pair][at] = centre[at] + offset;
                variations[pair + 1][at] = centre[at] - offset;
            }
        }
        return variations;
    }

    private void recombine(double[][] bestFirst) {
        for (int at = 0; at < centre.length; at++) {
            double sum = 0;
            for (int rank = 0; rank < PARENTS; rank++) {
                sum += (PARENTS - rank) * bestFirst[rank][at];
            }
            centre[at] = Math.max(-OVERSHOOT, Math.min(1 + OVERSHOOT, 2 * sum / (PARENTS * (PARENTS + 1))));
            average[at] += (centre[at] - average[at]) * (AVERAGING_BIAS + 1) / (generations + AVERAGING_BIAS);
        }
    }

    private double play(StoredState<S> root, double[] shares, long seed, int draw) {
        cursor.moveTo(root);
        double total = 0;
        double weight = 1;
        for (int step = 0; step < rewards.length && !cursor.isTerminal(); step++) {
            rewards[step] = cursor.step(shares, step * axes, (step + 1) * axes, chance(seed, step, draw));
            total += weight * rewards[step];
            weight *= workspace.memory().discount;
        }
        return total;
    }

    /** Cuts or extends a plan. New actions start in the middle of the space. */
    private double[] resized(double[] shares, int length) {
        double[] resized = Arrays.copyOf(shares, length * axes);
        Arrays.fill(resized, Math.min(shares.length, resized.length), resized.length, 0.5);
        return resized;
    }
}
