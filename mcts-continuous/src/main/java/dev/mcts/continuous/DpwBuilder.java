package dev.mcts.continuous;

import dev.mcts.api.Mdp;
import dev.mcts.api.Planner;
import dev.mcts.api.StochasticGame;
import dev.mcts.continuous.internal.math.Widening;
import dev.mcts.continuous.internal.widening.DpwSearch;
import dev.mcts.continuous.internal.widening.TreeRules;
import dev.mcts.core.spi.Simulator;

/**
 * Builds UCT with double progressive widening. A state's actions and an action's outcomes both grow as a power of their
 * visits. In between, stored outcomes are replayed, so the tree deepens even if the problem never repeats a state. Equal
 * outcomes merge. The decision is the action with the highest mean, and lists only the actions that were tried.
 *
 * <p>For {@link #actionWidening}, {@code N} counts the visits of a state, and the default is {@code N^0.3}. A node is an
 * action or an outcome, and a full tree stops growing.
 */
public final class DpwBuilder extends ContinuousBuilder<DpwBuilder> {
    private Widening outcomeWidening = new Widening(1, 0.25);
    private int mostUnwidened = 16;

    DpwBuilder() {}

    /**
     * Sets how many distinct outcomes an action keeps: {@code ceil(factor * N^exponent)} after {@code N} visits. More
     * outcomes judge chance better, and fewer give a deeper tree. The default is {@code N^0.25}.
     *
     * @throws IllegalArgumentException if the factor is not positive and finite, or the exponent is not in [0, 1]
     */
    public DpwBuilder outcomeWidening(double factor, double exponent) {
        outcomeWidening = Widening.checked("outcomeWidening", factor, exponent);
        return this;
    }

    /**
     * Sets whether a finite space is widened too, in a random order, or has each action tried before any is repeated. By
     * default it is widened if it has more than 16 actions.
     */
    public DpwBuilder widenFiniteActions(boolean widen) {
        mostUnwidened = widen ? 0 : Integer.MAX_VALUE;
        return this;
    }

    /**
     * Binds an MDP.
     *
     * @throws IllegalArgumentException if two settings cannot be combined
     */
    public <S, A> TreeSetup<S, A> problem(Mdp<S, A> mdp) {
        return setup(Simulator.ofMdp(mdp));
    }

    /**
     * Binds a game, in which each player maximises their own payoff.
     *
     * @throws IllegalArgumentException if two settings cannot be combined
     */
    public <S, A> TreeSetup<S, A> problem(StochasticGame<S, A> game) {
        return setup(Simulator.ofStochasticGame(game));
    }

    /** Short for {@code problem(mdp).build()}. */
    public <S, A> Planner<S, A> build(Mdp<S, A> mdp) {
        return problem(mdp).build();
    }

    /** Short for {@code problem(game).build()}. */
    public <S, A> Planner<S, A> build(StochasticGame<S, A> game) {
        return problem(game).build();
    }

    @Override
    DpwBuilder self() {
        return this;
    }

    private <S, A> TreeSetup<S, A> setup(Simulator<S, A> problem) {
        TreeRules rules = treeRules(problem.discount(), new Widening(1, 0.3));
        Widening outcomes = outcomeWidening;
        int unwidened = mostUnwidened;
        return new TreeSetup<>(
                settings(),
                problem,
                (simulator, rng, rollout) -> new DpwSearch<>(simulator, rng, rollout, rules, outcomes, unwidened));
    }
}
