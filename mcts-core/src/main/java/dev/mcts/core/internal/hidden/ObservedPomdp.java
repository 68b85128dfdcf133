package dev.mcts.core.internal.hidden;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Mdp;
import dev.mcts.api.ModelException;
import dev.mcts.api.ObservedStep;
import dev.mcts.api.Pomdp;
import dev.mcts.api.Step;
import dev.mcts.api.WeightedPomdp;
import dev.mcts.api.internal.PomdpCalls;
import dev.mcts.core.internal.run.Generators;
import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;

/** A POMDP as its agent meets it: each state with the observation that came with it. All threads share it. */
final class ObservedPomdp<S, A, O> implements Mdp<Percept<S, A>, A> {
    private final Pomdp<S, A, O> pomdp;
    /** It is only asked for actions, which leaves it unchanged. */
    private final Simulator<S, A> open;

    ObservedPomdp(Pomdp<S, A, O> pomdp, Simulator<S, A> open) {
        this.pomdp = pomdp;
        this.open = open;
    }

    Percept<S, A> percept(S state, Object observation) {
        return new Percept<>(state, 0, observation, pomdp.isTerminal(state) ? null : open.actions(state), 0);
    }

    @Override
    public ActionSpace<A> actions(Percept<S, A> percept) {
        return percept.actions();
    }

    @Override
    public Step<Percept<S, A>> step(Percept<S, A> percept, A action, UniformRandomProvider rng) {
        ObservedStep<S, O> step = PomdpCalls.step(pomdp, percept.state, action, rng);
        return new Step<>(percept(step.state(), step.observation()), step.reward());
    }

    /** Steps with a generator of its own, so that the same luck can be had again. */
    ObservedStep<S, O> step(S state, A action, long luck) {
        return PomdpCalls.step(pomdp, state, action, Generators.of(luck));
    }

    @Override
    public boolean isTerminal(Percept<S, A> percept) {
        return percept.isTerminal();
    }

    @Override
    public double discount() {
        return open.discount();
    }

    boolean isWeighted() {
        return pomdp instanceof WeightedPomdp;
    }

    /** Returns how likely a step was to be seen as another one was. */
    @SuppressWarnings("unchecked") // Below the root a percept holds an observation.
    double likelihood(S state, A action, Percept<S, A> next, Percept<S, A> other) {
        return next.offersSame(other)
                ? PomdpCalls.likelihood((WeightedPomdp<S, A, O>) pomdp, state, action, next.state, (O) other.seen)
                : 0;
    }

    /** Tries one step twice with one seed, since observations that are never equal would leave the tree flat in silence. */
    void checkObservations(S state) {
        A action = open.randomAction(state, Generators.of(1));
        O first = step(state, action, 1).observation();
        O second = step(state, action, 1).observation();
        if (!first.equals(second) || first.hashCode() != second.hashCode()) {
            throw ModelException.of(
                    "step",
                    "gave unequal observations when called twice with one seed: " + first + " and " + second + ".\n"
                            + "Maybe the observation lacks equals or hashCode, or is a record that holds an array, "
                            + "or chance comes from somewhere other than the rng argument.",
                    state,
                    action);
        }
    }
}
