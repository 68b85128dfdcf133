package dev.mcts.continuous.internal.fitted;

/**
 * The root's value where states recur, nothing is discounted, and only the clock ends good play. Fitted values then
 * rank actions but grow with every backup, so the value is measured by playing.
 */
final class TimeLimitedValue<S, A> {
    private static final int MOST_EPISODES = 16;

    /** One measurement may take this part of the search's steps so far. */
    private static final int STEPS_DIVISOR = 8;

    private final Workspace<S, A> workspace;
    private final GreedyWalks<S, A> walks;
    private final StoredState<S> root;
    private final long firstStep;
    private double value = Double.NaN;

    TimeLimitedValue(Workspace<S, A> workspace, GreedyWalks<S, A> walks, StoredState<S> root) {
        this.workspace = workspace;
        this.walks = walks;
        this.root = root;
        this.firstStep = workspace.cursor().steps();
    }

    double orElse(double fitted) {
        return Double.isNaN(value) ? fitted : value;
    }

    /** Plays a few episodes, and keeps their mean if most of them lasted as long as any can. */
    void measure() {
        Cursor<S, A> cursor = workspace.cursor();
        if (!workspace.memory().hasCycle() || workspace.memory().discount < 1) {
            return;
        }
        long lastStep = cursor.steps() + (cursor.steps() - firstStep) / STEPS_DIVISOR;
        int episodes = 0;
        int longest = 0;
        double total = 0;
        while (episodes < MOST_EPISODES && cursor.steps() < lastStep) {
            double sum = walks.measure(root, lastStep - cursor.steps());
            if (!workspace.isLive()) {
                episodes++;
                longest += cursor.isDeepest() ? 1 : 0;
                total += sum;
            }
        }
        value = 2 * longest > episodes && (episodes > 2 || root.layer.hasTimeLimit) ? total / episodes : Double.NaN;
    }
}
