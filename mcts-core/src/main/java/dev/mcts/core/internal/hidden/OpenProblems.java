package dev.mcts.core.internal.hidden;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Mdp;
import dev.mcts.api.ModelException;
import dev.mcts.api.ObservedStep;
import dev.mcts.api.Pomdp;
import dev.mcts.api.SimultaneousGame;
import dev.mcts.api.Step;
import dev.mcts.api.StochasticGame;
import dev.mcts.api.internal.PomdpCalls;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.commons.rng.UniformRandomProvider;

/** POMDPs and simultaneous games as problems of one mover who sees all, for rollouts, evaluators and the checks of a {@link Simulator}. */
public final class OpenProblems {
    private OpenProblems() {}

    public static <S, A, O> Simulator<S, A> ofPomdp(Pomdp<S, A, O> pomdp) {
        requireNonNull(pomdp, "pomdp");
        return Simulator.ofMdp(new Mdp<>() {
            @Override
            public ActionSpace<A> actions(S state) {
                return pomdp.actions(state);
            }

            @Override
            public Step<S> step(S state, A action, UniformRandomProvider rng) {
                ObservedStep<S, O> step = PomdpCalls.step(pomdp, state, action, rng);
                return new Step<>(step.state(), step.reward());
            }

            @Override
            public boolean isTerminal(S state) {
                return pomdp.isTerminal(state);
            }

            @Override
            public double discount() {
                return pomdp.discount();
            }
        });
    }

    /** Returns a game whose one mover chooses for all the players. */
    public static <S, A> Simulator<S, List<A>> ofSimultaneousGame(SimultaneousGame<S, A> game) {
        requireNonNull(game, "game");
        return Simulator.ofStochasticGame(new StochasticGame<>() {
            @Override
            public int players() {
                return game.players();
            }

            @Override
            public int player(S state) {
                return 0;
            }

            @Override
            public ActionSpace<List<A>> actions(S state) {
                return ActionSpace.sampled(rng -> jointAction(game.players(), player -> {
                    List<A> actions = actionsOf(game, state, player);
                    return actions.get(rng.nextInt(actions.size()));
                }));
            }

            @Override
            public S next(S state, List<A> actions, UniformRandomProvider rng) {
                return game.next(state, actions, rng);
            }

            @Override
            public boolean isTerminal(S state) {
                return game.isTerminal(state);
            }

            @Override
            public double payoff(S state, int player) {
                return game.payoff(state, player);
            }
        });
    }

    /** Returns one action for each player, in a list that the game may keep. */
    public static <A> List<A> jointAction(int players, IntFunction<A> actionOfPlayer) {
        List<A> actions = new ArrayList<>(players);
        for (int player = 0; player < players; player++) {
            actions.add(actionOfPlayer.apply(player));
        }
        return Collections.unmodifiableList(actions);
    }

    static <S, A> List<A> actionsOf(SimultaneousGame<S, A> game, S state, int player) {
        List<A> actions = game.actions(state, player);
        if (actions == null) {
            throw ModelException.of("actions", "returned null.", state, player);
        } else if (actions.isEmpty()) {
            throw ModelException.of(
                    "actions",
                    "is empty, but isTerminal says the state is live.\nGive a player who waits one action, such as a pass.",
                    state,
                    player);
        }
        for (A action : actions) {
            if (action == null) {
                throw ModelException.of("actions", "gave a null action.", state, player);
            }
        }
        return actions;
    }
}
