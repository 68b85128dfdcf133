package dev.mcts.testkit.internal;

import dev.mcts.testkit.internal.MoveHistory.Move;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Chooses the actions of walks, at random or from a list, and has a {@link Stepper} check each step. */
final class RandomWalker<S, A> {
    private static final double REPEAT_CHANCE = 0.9;
    private static final int ESCAPE_TRIES = 4;

    /** Uniform play alone seldom reaches the states where faults hide. */
    private enum Style {
        UNIFORM,
        /** Tends to repeat the last action, which finds full columns and far walls. */
        STUBBORN,
        /** Takes back an action that ends the episode, which finds full boards and draws. */
        EVASIVE
    }

    private final CheckedProblem<S, A> model;
    private final Stepper<S, A> stepper;

    RandomWalker(CheckedProblem<S, A> model, Stepper<S, A> stepper) {
        this.model = model;
        this.stepper = stepper;
    }

    /** Returns the visits of one walk of up to {@code limit} steps, from the start on. */
    List<Visit<S, A>> walk(UniformRandomProvider rng, int limit) {
        Style style = Style.values()[rng.nextInt(Style.values().length)];
        Visit<S, A> visit = stepper.begin(rng.nextLong());
        List<Visit<S, A>> walk = new ArrayList<>(List.of(visit));
        while (!visit.facts().terminal() && visit.history().length() < limit) {
            visit = step(visit, style, rng);
            walk.add(visit);
        }
        stepper.finish(walk);
        return walk;
    }

    /** Plays those of the moves that are still legal. Where legality cannot be tested, the action is drawn anew. */
    void replay(long startSeed, List<Move<A>> moves) {
        Visit<S, A> visit = stepper.begin(startSeed);
        List<Visit<S, A>> walk = new ArrayList<>(List.of(visit));
        for (int i = 0; i < moves.size() && !visit.facts().terminal(); i++) {
            Move<A> move = moves.get(i);
            if (model.offers(visit, move.action())
                    || !model.actions(visit.state()).canTestLegality()) {
                visit = advance(visit, move.action(), move.seed());
                walk.add(visit);
            }
        }
        stepper.finish(walk);
    }

    private Visit<S, A> step(Visit<S, A> from, Style style, UniformRandomProvider rng) {
        boolean repeats = style == Style.STUBBORN && rng.nextDouble() < REPEAT_CHANCE;
        Visit<S, A> next = advance(from, repeats ? from.history().lastAction() : null, rng.nextLong());
        for (int i = 0; style == Style.EVASIVE && next.facts().terminal() && i < ESCAPE_TRIES; i++) {
            next = advance(from, null, rng.nextLong());
        }
        return next;
    }

    /** Plays the wanted action if there is one and it is known to be legal, and otherwise draws one. */
    private Visit<S, A> advance(Visit<S, A> from, @Nullable A wanted, long seed) {
        stepper.returnTo(from);
        A action = wanted != null && model.offers(from, wanted) ? own(from, wanted) : model.draw(from.state(), seed);
        return stepper.advance(from, action, seed);
    }

    /** Returns the state's own copy of an action from elsewhere, which may differ in what {@code equals} ignores. */
    private A own(Visit<S, A> visit, A action) {
        int index = visit.facts().actions().indexOf(model.actionKey(action));
        return index < 0 ? action : model.actions(visit.state()).listed().get(index);
    }
}
