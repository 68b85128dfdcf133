package dev.mcts.testkit.internal;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.MutableStates;
import dev.mcts.api.Step;
import dev.mcts.api.StochasticGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A game of turns, with the laws of players and payoffs. */
public class CheckedTurnGame<S, A> extends CheckedProblem<S, A> {
    private static final double SUM_TOLERANCE = 1e-9;

    private final StochasticGame<S, A> game;

    public CheckedTurnGame(StochasticGame<S, A> game, Options options) {
        this(game, game, options);
    }

    CheckedTurnGame(Object problem, StochasticGame<S, A> game, Options options) {
        super(problem, options);
        this.game = game;
    }

    @Override
    final void checkConstants() {
        if (players() < 1) {
            throw new Breach(Law.PLAYER_RANGE, "players() gave %s.", players());
        }
        if (!(minPayoff() <= maxPayoff())) {
            throw new Breach(Law.PAYOFF_BOUNDS, "minPayoff() gave %s and maxPayoff() %s.", minPayoff(), maxPayoff());
        }
    }

    @Override
    boolean hasValueStates() {
        return !(game instanceof MutableStates);
    }

    @Override
    final boolean isTerminal(S state) {
        return calls.call("isTerminal", () -> game.isTerminal(state), state);
    }

    @Override
    ActionSpace<A> actions(S state) {
        return calls.call("actions", () -> game.actions(state), state);
    }

    @Override
    final Step<S> step(S state, A action, long seed) {
        S next = calls.call("next", () -> game.next(state, action, calls.rng(seed)), state, action);
        return new Step<>(next, 0);
    }

    @Override
    final String transition() {
        return "next";
    }

    @Override
    final Map<String, Object> answers(S state, boolean terminal) {
        return terminal ? Map.of("payoff", payoffs(state)) : Map.of("player", player(state));
    }

    private int player(S state) {
        int player = calls.call("player", () -> game.player(state), state);
        if (player < 0 || player >= players()) {
            throw new Breach(
                    Law.PLAYER_RANGE, "player(%s) gave %s, but the players are 0 to %s.", state, player, players() - 1);
        }
        return player;
    }

    private List<Double> payoffs(S state) {
        List<Double> payoffs = new ArrayList<>();
        double sum = 0;
        double size = 0;
        for (int player = 0; player < players(); player++) {
            double payoff = payoff(state, player);
            payoffs.add(payoff);
            sum += payoff;
            size += Math.abs(payoff);
        }
        if (options.payoffSum.isPresent() && Math.abs(sum - options.payoffSum.getAsDouble()) > SUM_TOLERANCE * size) {
            throw new Breach(
                    Law.PAYOFF_SUM,
                    "The payoffs of %s are %s, which do not add up to %s.",
                    state,
                    payoffs,
                    options.payoffSum.getAsDouble());
        }
        return payoffs;
    }

    private double payoff(S state, int player) {
        double answer = calls.call("payoff", () -> game.payoff(state, player), state, player);
        double payoff = finite(answer, "payoff", state, player);
        if (payoff < minPayoff() || payoff > maxPayoff()) {
            throw new Breach(
                    Law.PAYOFF_BOUNDS,
                    "payoff(%s, %s) gave %s, outside [%s, %s].",
                    state,
                    player,
                    payoff,
                    minPayoff(),
                    maxPayoff());
        }
        return payoff;
    }

    private int players() {
        return calls.call("players", game::players);
    }

    private double minPayoff() {
        return calls.call("minPayoff", game::minPayoff);
    }

    private double maxPayoff() {
        return calls.call("maxPayoff", game::maxPayoff);
    }
}
