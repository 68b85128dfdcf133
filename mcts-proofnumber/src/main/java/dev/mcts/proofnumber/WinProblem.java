package dev.mcts.proofnumber;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.Game;
import dev.mcts.api.ModelException;
import java.util.List;

/** Whether one player wins a game. "Does not lose" needs no problem of its own: it is the opponent's, disproven. */
record WinProblem<S, A>(Game<S, A> game, int prover) implements AndOrProblem<S, A> {
    WinProblem {
        if (requireNonNull(game, "game").players() != 2) {
            throw new IllegalArgumentException("players must be 2 for a proof search, but was " + game.players());
        }
        if (!game.hasValueStates()) {
            throw new IllegalArgumentException(
                    "a proof search compares states, so hasValueStates must be true, but was false");
        }
        if (prover != 0 && prover != 1) {
            throw new IllegalArgumentException("player must be 0 or 1, but was " + prover);
        }
    }

    @Override
    public boolean proverMoves(S state) {
        int player = game.player(state);
        if (player != 0 && player != 1) {
            throw ModelException.of("player", "gave " + player + ", but the players are 0 and 1.", state);
        }
        return player == prover;
    }

    @Override
    public Status status(S state) {
        if (!game.isTerminal(state)) {
            return Status.OPEN;
        }
        return payoff(state, prover) > payoff(state, 1 - prover) ? Status.PROVEN : Status.DISPROVEN;
    }

    @Override
    public List<A> actions(S state) {
        List<A> actions = game.actions(state);
        if (actions == null || actions.isEmpty()) {
            throw ModelException.of("actions", """
                    gave no action, but isTerminal says the state is live.
                    If a player can be stuck, offer a pass or end the game there.""", state);
        }
        return actions;
    }

    @Override
    public S next(S state, A action) {
        return game.next(state, action);
    }

    private double payoff(S state, int player) {
        double payoff = game.payoff(state, player);
        if (!Double.isFinite(payoff)) {
            throw ModelException.of("payoff", "gave " + payoff + ", which is not finite.", state, player);
        }
        return payoff;
    }
}
