package dev.mcts.core.internal.line;

import dev.mcts.api.Policy;
import dev.mcts.core.internal.line.Line.Move;
import dev.mcts.core.internal.line.Positions.Link;
import dev.mcts.core.internal.line.Positions.Position;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Makes lines that are like another. Its actions are edited in one place, and then played in their order wherever they are
 * legal. A rollout's choice fills the gaps.
 */
final class Variations<S, A> {
    private static final double PUT_OFF = 0.25;
    /** About so many steps of a whole line are a rollout's all the same. */
    private static final double STRAYS = 0.7;
    /** A planned action is given up once it is so many steps overdue. */
    private static final int MOST_OVERDUE = 16;
    /** A line may grow to twice its length, and by so many steps more. */
    private static final int SPARE_STEPS = 32;

    /** Looking through so many actions counts as one more step. */
    private static final int ACTIONS_PER_STEP = 64;

    private final Positions<S, A> positions;
    private final Policy<S, A> rollout;
    private final UniformRandomProvider rng;
    private final int horizon;
    private final List<A> plan = new ArrayList<>();
    private final BitSet played = new BitSet();
    private long steps;

    Variations(Positions<S, A> positions, Policy<S, A> rollout, UniformRandomProvider rng, int horizon) {
        this.positions = positions;
        this.rollout = rollout;
        this.rng = rng;
        this.horizon = horizon;
    }

    /** Returns the steps of all variations so far, remembered ones included. */
    long steps() {
        return steps;
    }

    /** Returns a line that leaves another after so many steps, or null if there is no choice or it does not end. */
    @Nullable
    Line<S, A> vary(Line<S, A> old, int cut) {
        Position<S, A> position = positions.of(old.state(cut));
        steps += 1 + position.actions.size() / ACTIONS_PER_STEP;
        if (position.actions.size() < 2) {
            return null;
        }
        plan.clear();
        played.clear();
        for (int step = cut; step < old.length(); step++) {
            plan.add(old.action(step));
        }
        editPlan(position.actions);
        List<Move<S, A>> moves = new ArrayList<>(old.length() + 4);
        moves.addAll(old.moves().subList(0, cut));
        long limit = Math.min(Math.min(horizon, positions.mostSteps()), 2L * old.length() + SPARE_STEPS);
        while (!position.isTerminal()) {
            boolean strays = moves.size() > cut && rng.nextDouble() * old.length() < STRAYS;
            int choice = strays ? -1 : follow(moves.size() - cut, position.actions);
            choice = choice >= 0 ? choice : position.actions.indexOf(rollout.choose(position.state, rng));
            if (choice < 0 || moves.size() >= limit) {
                return null;
            }
            steps += 1 + position.actions.size() / ACTIONS_PER_STEP;
            Link<S, A> link = positions.step(position, choice);
            moves.add(link.move());
            position = link.target();
        }
        return positions.finish(old.state(0), moves);
    }

    /** Makes the plan begin with another of the legal actions. */
    private void editPlan(List<A> legal) {
        A former = plan.get(0);
        if (rng.nextDouble() < PUT_OFF
                && plan.size() > 1
                && !former.equals(plan.get(1))
                && legal.contains(plan.get(1))) {
            plan.remove(0);
            if (rng.nextBoolean()) {
                plan.add(1 + rng.nextInt(plan.size()), former);
            }
            return;
        }
        A drawn = legal.get(rng.nextInt(legal.size() - 1));
        A other = drawn.equals(former) ? legal.get(legal.size() - 1) : drawn;
        int later = plan.indexOf(other);
        switch (rng.nextInt(later > 0 ? 6 : 3)) {
            case 0, 1 -> plan.set(0, other);
            case 2 -> plan.add(0, other);
            case 3 -> plan.add(0, plan.remove(later));
            case 4 -> Collections.swap(plan, 0, later);
            default -> Collections.reverse(plan.subList(0, later + 1));
        }
    }

    /** Returns the index of the first planned action that is legal and not much too early, or -1. */
    private int follow(int step, List<A> legal) {
        int first = played.nextClearBit(Math.max(0, step - MOST_OVERDUE));
        int last = Math.min(plan.size() - 1, Math.max(first, step) + 1);
        for (int due = first; due <= last; due = played.nextClearBit(due + 1)) {
            int choice = legal.indexOf(plan.get(due));
            if (choice >= 0) {
                played.set(due);
                return choice;
            }
        }
        return -1;
    }
}
