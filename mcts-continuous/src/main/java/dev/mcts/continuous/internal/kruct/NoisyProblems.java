package dev.mcts.continuous.internal.kruct;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Mdp;
import dev.mcts.api.Step;
import dev.mcts.api.StochasticGame;
import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;

/** Problems that perturb each action before executing it, as KR-UCT's rollouts must. */
public final class NoisyProblems {
    private NoisyProblems() {}

    /** Returns the noisy form of an MDP. */
    public static <S, A> Simulator<S, A> ofMdp(Mdp<S, A> exact, CheckedNoise<S, A> noise) {
        return Simulator.ofMdp(new Mdp<S, A>() {
            @Override
            public ActionSpace<A> actions(S state) {
                return exact.actions(state);
            }

            @Override
            public Step<S> step(S state, A action, UniformRandomProvider rng) {
                return exact.step(state, noise.perturb(state, action, rng), rng);
            }

            @Override
            public boolean isTerminal(S state) {
                return exact.isTerminal(state);
            }

            @Override
            public double discount() {
                return exact.discount();
            }
        });
    }

    /** Returns the noisy form of either kind of game. Threads share its simulator, which has no reward to remember. */
    public static <S, A> Simulator<S, A> ofGame(Simulator<S, A> exact, CheckedNoise<S, A> noise) {
        return Simulator.ofStochasticGame(new StochasticGame<S, A>() {
            @Override
            public int players() {
                return exact.players();
            }

            @Override
            public int player(S state) {
                return exact.player(state);
            }

            @Override
            public ActionSpace<A> actions(S state) {
                return exact.actions(state);
            }

            @Override
            public S next(S state, A action, UniformRandomProvider rng) {
                return exact.step(state, noise.perturb(state, action, rng), rng);
            }

            @Override
            public boolean isTerminal(S state) {
                return exact.isTerminal(state);
            }

            @Override
            public double payoff(S state, int player) {
                return exact.payoff(state, player);
            }

            @Override
            public double minPayoff() {
                return exact.minPayoff();
            }

            @Override
            public double maxPayoff() {
                return exact.maxPayoff();
            }
        });
    }
}
