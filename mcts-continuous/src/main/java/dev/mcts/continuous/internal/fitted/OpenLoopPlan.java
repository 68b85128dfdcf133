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

    private final Workspace<S, A> workspace;
    private final Cursor<S, A> cursor;
    private final UniformRandomProvider rng;
    private final StratifiedDraws chance = new StratifiedDraws();
    private final SharedPlans<S> shared;
    private PlanDraft draft = PlanDraft.NONE;
    private double[] rewards = {};
    private int ownGenerations;
    private long chanceSeed;

    OpenLoopPlan(Workspace<S, A> workspace) {
        this.workspace = workspace;
        this.cursor = workspace.cursor();
        this.rng = workspace.rng();
        this.shared = workspace.plans();
    }

    /** Turns to a new root, starting from the rest of the last plan. */
    void moveTo(StoredState<S> root) {
        int axes = Math.max(1, root.actionAxes);
        int length = Math.min(FIRST_LENGTH, workspace.settings().horizon());
        use(shared.draft.updateAndGet(
                last -> last.search() == shared.search ? last : last.rest(shared.search, axes, length)));
        ownGenerations = 0;
    }

    /** Catches up with the planner's other threads. */
    void takeSharedDraft() {
        use(shared.latestDraft());
    }

    int length() {
        return draft.length();
    }

    /** Returns the generations of all threads up to this one's latest. */
    int generations() {
        return draft.generations();
    }

    List<ActionCode> actions() {
        return IntStream.range(0, length())
                .mapToObj(step -> ActionCode.drawn(
                        Arrays.copyOfRange(draft.average(), step * draft.axes(), (step + 1) * draft.axes())))
                .collect(toUnmodifiableList());
    }

    /** Plays the plan, leaves the cursor at its end, and returns its discounted rewards. */
    double play(StoredState<S> root, long seed) {
        return play(root, draft.average(), seed, 0);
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
        takeSharedDraft();
        long stepsBefore = cursor.steps();
        chanceSeed = ownGenerations % 2 == 0 ? rng.nextLong() : chanceSeed;
        double[][] variations = variations(FIRST_REACH / Math.sqrt(1.0 + draft.generations()));
        double[] returns = new double[VARIATIONS];
        Arrays.setAll(returns, index -> play(root, variations[index], chanceSeed, ownGenerations % 2));
        ownGenerations++;
        List<Integer> ranked = IntStream.range(0, VARIATIONS)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -returns[index]))
                .collect(toUnmodifiableList());
        double[] target = returns[ranked.get(0)] > returns[ranked.get(VARIATIONS - 1)]
                ? recombine(ranked.stream().map(index -> variations[index]).toArray(double[][]::new))
                : null;
        use(shared.draft.updateAndGet(
                current -> current.after(draft, target, cursor.steps() - stepsBefore, workspace.isLive())));
    }

    private void use(PlanDraft latest) {
        draft = latest;
        rewards = rewards.length == length() ? rewards : new double[length()];
    }

    private double[][] variations(double reach) {
        double[] centre = draft.centre();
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

    private static double[] recombine(double[][] bestFirst) {
        double[] target = new double[bestFirst[0].length];
        for (int at = 0; at < target.length; at++) {
            double sum = 0;
            for (int rank = 0; rank < PARENTS; rank++) {
                sum += (PARENTS - rank) * bestFirst[rank][at];
            }
            target[at] = 2 * sum / (PARENTS * (PARENTS + 1));
        }
        return target;
    }

    private double play(StoredState<S> root, double[] shares, long seed, int draw) {
        cursor.moveTo(root);
        double total = 0;
        double weight = 1;
        int axes = draft.axes();
        for (int step = 0; step < rewards.length && !cursor.isTerminal(); step++) {
            rewards[step] = cursor.step(shares, step * axes, (step + 1) * axes, chance(seed, step, draw));
            total += weight * rewards[step];
            weight *= workspace.memory().discount;
        }
        return total;
    }
}
