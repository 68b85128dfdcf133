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

    private final Workspace<S, A> workspace;
    private final ValueMemory<S> memory;
    private final Cursor<S, A> cursor;
    private final MemoryPolicy<S, A> policy;
    private final StratifiedDraws chance = new StratifiedDraws();
    private List<Move<S>> moves = List.of();
    private double value;
    private int ties;

    BestLine(Workspace<S, A> workspace) {
        this.workspace = workspace;
        this.memory = workspace.memory();
        this.cursor = workspace.cursor();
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
        S state = cursor.state();
        int played = moves.size() > 1 && moves.get(1).from().state().equals(state) ? 1 : 0;
        boolean isOnLine = exists() && moves.get(played).from().state().equals(state);
        List<Move<S>> rest = moves.subList(isOnLine ? played : moves.size(), moves.size());
        moves = List.of();
        if (!rest.isEmpty()) {
            // Under a horizon the line is now a step short, so its end is played again.
            attempt(root, rest, rest.size() - 1, 1, rest.get(rest.size() - 1).place());
        }
    }

    /** Leaves the line at some step, holds a random action for a while, and plays on by the fitted values. */
    void improve(StoredState<S> root) {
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
        // Of equal lines the later one has learned more.
        if (!exists() || total >= value) {
            moves = trial;
            value = total;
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
