package dev.mcts.continuous.internal.fitted;

import dev.mcts.continuous.internal.fitted.PlanScore.Round;

/**
 * Decides whether the open-loop plan or the fitted values choose at the root, by playing both on the same chance.
 *
 * <p>Each side scores its rewards plus the fitted value of where it ends, so a plan that buys early reward at a later
 * cost loses. But the fit undervalues states where it has found no good actions yet, which is just where a better plan
 * ends. So if the plan's own rewards are closing in on the best ever seen, the fit counts against it only beyond the
 * fit's own error.
 */
final class PlanContest<S, A> {
    private static final double ERRORS_PER_STEP = 2;
    private static final double SHARE_OF_MEDIAN_GAP = 0.3;
    private static final double SHARE_OF_FIRST_GAP = 0.85;

    private static final int FEW_AXES = 3;
    private static final int FIRST_ROUNDS = 3;
    private static final double CLEAR_GAIN = 0.4;
    private static final double GREATEST_CLOSENESS = 8;

    private final Workspace<S, A> workspace;
    private final ValueMemory<S> memory;
    private final Cursor<S, A> cursor;
    private final OpenLoopPlan<S, A> plan;
    private final MemoryGrowth<S, A> growth;

    private final SharedPlans<S> shared;

    PlanContest(Workspace<S, A> workspace, OpenLoopPlan<S, A> plan, MemoryGrowth<S, A> growth) {
        this.workspace = workspace;
        this.memory = workspace.memory();
        this.cursor = workspace.cursor();
        this.plan = plan;
        this.growth = growth;
        this.shared = workspace.plans();
    }

    boolean planLeads() {
        PlanScore score = shared.latestScore();
        return score.planLeads() && score.latest().search() == shared.search;
    }

    /** Returns whether the plan may yet take the lead: it is new, or ahead, or has just closed in on the best reward. */
    boolean planIsPromising() {
        PlanScore score = shared.latestScore();
        return score.rounds() < FIRST_ROUNDS
                || score.lead() > 0
                || score.latest().isConvincing();
    }

    /** Returns whether the plan leads and is closing in on the best reward, so that there is little else to find. */
    boolean planSuffices() {
        return planLeads() && shared.latestScore().latest().isConvincing();
    }

    double planValue() {
        return shared.latestScore().value();
    }

    void playRound(StoredState<S> root) {
        long seed = workspace.rng().nextLong();
        double planRewards = plan.play(root, seed);
        double planLater = laterValue();
        int length = cursor.depth();
        // A plan that looks no further cashes in on its last step, so the one before counts too.
        double rate = Math.min(plan.reward(length - 1), plan.reward(Math.max(0, length - 2)));
        boolean isOver = memory.isEnd(cursor);
        // In a few axes where states recur, all steps work on one fit, which soon deserves to be believed.
        boolean fitIsTrusted = memory.endsVary || (memory.hasCycle() && memory.axes <= FEW_AXES);
        double closeness = fitIsTrusted ? 0 : closeness(rate);
        boolean isClosingIn = closeness >= 1;
        double steps = memory.hasCycle() ? 1 / Math.max(0.01, 1 - memory.discount) : root.layer.stepsLeft;
        double early = planRewards - playGreedily(root, seed);
        double late = planLater - laterValue();
        double doubt = Math.max(1, closeness) * doubtOfFit(early, steps);
        double sustained = isClosingIn && !isOver ? rate * stepsAfter(length, steps) : planLater;
        double gain = early + (isClosingIn ? Math.min(0, late + doubt) : late);
        double value = planRewards + Math.max(planLater, Math.min(sustained, planLater + doubt));
        boolean isConvincing = isClosingIn && early > 0 && early + late + doubt > 0;
        Round round = new Round(shared.search, gain, value, isClosingIn, isConvincing);
        shared.score.updateAndGet(score -> score.after(round, memory.endsVary));
    }

    /** Returns how far the fit may be off. Errors add up over stages, but one that is small beside the gain is none. */
    private double doubtOfFit(double gain, double steps) {
        double error = growth.fitError();
        return error < CLEAR_GAIN * gain ? 0 : ERRORS_PER_STEP * error * (memory.hasCycle() ? 1 : Math.max(1, steps));
    }

    /** Returns what is left of a discounted number of steps after the first few. */
    private double stepsAfter(int first, double steps) {
        double discount = memory.discount;
        return Math.max(0, steps - (discount == 1 ? first : (1 - StrictMath.pow(discount, first)) / (1 - discount)));
    }

    /** Returns at least 1 if a reward is nearer the best than usual or than the plan's first, and more the nearer it is. */
    private double closeness(double reward) {
        double best = memory.rewards.best();
        double allowed = Math.max(
                SHARE_OF_MEDIAN_GAP * (best - memory.rewards.median()), SHARE_OF_FIRST_GAP * (best - plan.reward(0)));
        double gap = best - reward;
        return GREATEST_CLOSENESS * gap <= allowed ? GREATEST_CLOSENESS : allowed / gap;
    }

    private double playGreedily(StoredState<S> root, long seed) {
        cursor.moveTo(root);
        double total = 0;
        double weight = 1;
        for (int step = 0; step < plan.length() && !cursor.isTerminal(); step++) {
            StoredState<S> nearest = step == 0 ? null : memory.nearest(cursor);
            total += weight
                    * cursor.step((nearest != null ? nearest : root).bestAction().code, plan.chance(seed, step, 0));
            weight *= memory.discount;
        }
        return total;
    }

    private double laterValue() {
        return StrictMath.pow(memory.discount, cursor.depth()) * memory.valueAt(cursor);
    }
}
