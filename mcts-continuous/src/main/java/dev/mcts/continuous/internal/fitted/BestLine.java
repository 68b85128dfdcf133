package dev.mcts.continuous.internal.fitted;

import dev.mcts.api.ActionSpace;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The best whole episode found, in a problem with listed actions and no chance. Its return is exact, where a fit blurs
 * the edge between arriving and just failing to, and following it never dithers between two equally good ways.
 */
final class BestLine<S, A> {
    private static final double SHARE_FROM_ROOT = 0.75;
    private static final int SHORTEST_HOLDING_SCALE = 12;
    private static final int HOLDING_SCALES = 3;
    private static final int LEAST_STEPS_ALLOWED = 200;

    /** One attempt may take this part of all steps so far, since an episode may have no end. */
    private static final int STEPS_DIVISOR = 8;

    private record Move<S>(Cursor.Position<S> from, int place, double reward) {}

    /** A line as threads share it, with the number of the search that it belongs to. Immutable. */
    record Line<S>(long search, List<Move<S>> moves, double value) {}

    private final Workspace<S, A> workspace;
    private final ValueMemory<S> memory;
    private final Cursor<S, A> cursor;
    private final MemoryPolicy<S, A> policy;
    private final StratifiedDraws chance = new StratifiedDraws();
    private final SharedPlans<S> shared;
    private List<Move<S>> moves = List.of();
    private double value;
    private int ties;

    BestLine(Workspace<S, A> workspace) {
        this.workspace = workspace;
        this.memory = workspace.memory();
        this.cursor = workspace.cursor();
        this.shared = workspace.plans();
        this.policy = new MemoryPolicy<>(memory, cursor);
    }

    boolean suits(StoredState<S> root) {
        return !memory.hasChance && root.actionAxes == 0;
    }

    boolean exists() {
        return !moves.isEmpty() && !memory.hasChance;
    }

    /** Returns whether the latest episodes all earned the same, as they do before a goal is found. */
    boolean isStalled() {
        return ties > 0;
    }

    /** Returns the place of the first action in the root's list. */
    int firstPlace() {
        return moves.get(0).place();
    }

    double value() {
        return value;
    }

    /** Turns to the cursor's state as the new root, and keeps the rest of the line if that passes through it. */
    void moveTo(StoredState<S> root) {
        Line<S> last = shared.line.get();
        moves = List.of();
        if (last == null || last.search() == shared.search || memory.hasChance) {
            takeSharedLine();
            return;
        }
        S state = cursor.state();
        List<Move<S>> old = last.moves();
        int played = old.size() > 1 && old.get(1).from().state().equals(state) ? 1 : 0;
        boolean isOnLine = old.get(played).from().state().equals(state);
        List<Move<S>> rest = old.subList(isOnLine ? played : old.size(), old.size());
        if (!rest.isEmpty()) {
            // Under a horizon the line is now a step short, so its end is played again.
            attempt(root, rest, rest.size() - 1, 1, rest.get(rest.size() - 1).place());
        }
    }

    /** Catches up with the planner's other threads. */
    void takeSharedLine() {
        Line<S> line = shared.line.get();
        if (line != null && line.search() == shared.search) {
            moves = line.moves();
            value = line.value();
        }
    }

    /** Leaves the line at some step, holds a random action for a while, and plays on by the fitted values. */
    void improve(StoredState<S> root) {
        takeSharedLine();
        UniformRandomProvider rng = workspace.rng();
        int from = !exists() || rng.nextDouble() < SHARE_FROM_ROOT ? 0 : rng.nextInt(moves.size());
        int held = rng.nextInt(SHORTEST_HOLDING_SCALE << rng.nextInt(HOLDING_SCALES)) + (from == 0 ? 0 : 1);
        int place = rng.nextInt(root.listed);
        boolean repeatsLine = exists() && place == moves.get(from).place();
        attempt(root, moves, from, repeatsLine ? 0 : held, place);
    }

    private void attempt(StoredState<S> root, List<Move<S>> line, int from, int held, int heldPlace) {
        List<Move<S>> trial = new ArrayList<>(line.subList(0, from));
        double total = 0;
        double weight = 1;
        for (Move<S> move : trial) {
            total += weight * move.reward();
            weight *= memory.discount;
        }
        cursor.moveTo(root);
        if (from > 0) {
            cursor.skipTo(line.get(from).from(), from);
        }
        long lastDepth = from + Math.max(LEAST_STEPS_ALLOWED, cursor.steps() / STEPS_DIVISOR);
        while (!memory.isEnd(cursor)) {
            ActionSpace<A> space = cursor.actions();
            boolean cannotWin = exists() && total < value && memory.rewards.best() <= 0;
            if (!workspace.isLive() || cursor.depth() > lastDepth || cannotWin || !ActionCodec.isShortList(space)) {
                ties = 0;
                return;
            }
            int listed = space.listed().size();
            int place = cursor.depth() < from + held ? Math.min(heldPlace, listed - 1) : bestPlace(listed);
            Move<S> move =
                    new Move<>(cursor.position(), place, cursor.step(ActionCode.listed(place), chance.replay(0, 0)));
            if (chance.wasRead()) {
                memory.hasChance = true;
                return;
            }
            trial.add(move);
            total += weight * move.reward();
            weight *= memory.discount;
        }
        ties = !exists() ? ties : total == value ? ties + 1 : 0;
        if (!exists() || total >= value) {
            // Of equal lines the later one has learned more.
            Line<S> found = new Line<>(shared.search, trial, total);
            shared.line.updateAndGet(rival ->
                    rival == null || rival.search < found.search || rival.value <= found.value ? found : rival);
            takeSharedLine();
        }
    }

    private int bestPlace(int listed) {
        double[] values = policy.valuesOfList(listed);
        int best = Double.isNaN(values[0]) ? workspace.rng().nextInt(listed) : 0;
        for (int place = 1; place < listed; place++) {
            best = values[place] > values[best] ? place : best;
        }
        return best;
    }
}
