package dev.mcts.core.spi;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Mdp;
import dev.mcts.api.ModelException;
import dev.mcts.api.MutableMdp;
import dev.mcts.api.Step;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Calls an {@link Mdp}. */
final class MdpSimulator<S, A> extends Simulator<S, A> {
    private final Mdp<S, A> mdp;
    private final @Nullable MutableMdp<S, A> mutable;
    private final double discount;
    private double reward;

    MdpSimulator(Mdp<S, A> mdp) {
        super(1, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        this.mdp = mdp;
        mutable = mdp instanceof MutableMdp<S, A> inPlace ? inPlace : null;
        discount = mdp.discount();
        if (!(discount >= 0 && discount <= 1)) {
            throw ModelException.of("discount", "returned " + discount + ", but it must be from 0 to 1.");
        }
    }

    @Override
    public Simulator<S, A> fork() {
        return new MdpSimulator<>(mdp);
    }

    @Override
    public boolean isMdp() {
        return true;
    }

    @Override
    public double discount() {
        return discount;
    }

    @Override
    public int player(S state) {
        return 0;
    }

    @Override
    public S step(S state, A action, UniformRandomProvider rng) {
        Step<S> step = mdp.step(state, action, rng);
        if (step == null) {
            throw nullResult("step", state, action);
        }
        S next = step.state();
        reward = step.reward();
        if (next == null || !Double.isFinite(reward)) {
            throw badStep(state, action, next);
        }
        return next;
    }

    @Override
    @Nullable
    MutableMdp<S, A> mutableStates() {
        return mutable;
    }

    @Override
    S stepInPlace(S state, A action, UniformRandomProvider rng) {
        reward = requireNonNull(mutable).play(state, action, rng);
        if (!Double.isFinite(reward)) {
            throw ModelException.of(
                    "play", "gave the reward " + reward + ", but rewards must be finite.", state, action);
        }
        return state;
    }

    @Override
    public double reward() {
        return reward;
    }

    @Override
    public boolean isTerminal(S state) {
        return mdp.isTerminal(state);
    }

    @Override
    public double payoff(S state, int player) {
        return 0;
    }

    @Override
    ActionSpace<A> uncheckedActions(S state) {
        return mdp.actions(state);
    }

    private ModelException badStep(S state, A action, @Nullable S next) {
        String fault =
                next == null ? "gave a null state." : "gave the reward " + reward + ", but rewards must be finite.";
        return ModelException.of("step", fault, state, action);
    }
}
