package dev.mcts.testkit.internal;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.HiddenGame;
import dev.mcts.api.StochasticGame;
import java.util.List;
import java.util.Objects;
import org.apache.commons.rng.UniformRandomProvider;

/** A {@link HiddenGame}, with the laws of deals, views and samples. */
public final class CheckedHiddenGame<S, V, A> extends CheckedTurnGame<S, A> {
    private final HiddenGame<S, V, A> game;

    public CheckedHiddenGame(HiddenGame<S, V, A> game, Options options) {
        super(game, new Open<>(game), options);
        this.game = game;
    }

    @Override
    void checkShortcuts(Visit<S, A> visit) {
        S state = visit.state();
        long seed = visit.history().seed();
        if (visit.history().length() == 0) {
            checkSameValue(start(seed), start(seed), "start");
        }
        int players = calls.call("players", game::players);
        for (int player = 0; player < players; player++) {
            checkSameValue(view(state, player), view(state, player), "view", state, player);
        }
        int mover = calls.call("player", () -> game.player(state), state);
        V view = view(state, mover);
        S sample = sample(view, seed);
        checkSameValue(sample, sample(view, seed), "sample", view);
        if (isTerminal(sample) || calls.<Integer>call("player", () -> game.player(sample), sample) != mover) {
            throw new Breach(
                    Law.SAMPLE_FITS_VIEW,
                    "sample(%s) gave %s, in which player %s is not to move.",
                    view,
                    sample,
                    mover);
        }
        V sampled = view(sample, mover);
        if (!view.equals(sampled)) {
            throw new Breach(
                    Law.SAMPLE_FITS_VIEW, "sample gave %s.\n  given:   %s\n  sampled: %s", sample, view, sampled);
        }
        checkSameActions(state, sample, view);
    }

    private S start(long seed) {
        return calls.call("start", () -> game.start(calls.rng(seed)));
    }

    private V view(S state, int player) {
        return calls.call("view", () -> game.view(state, player), state, player);
    }

    private S sample(V view, long seed) {
        return calls.call("sample", () -> game.sample(view, calls.rng(seed)), view);
    }

    @Override
    ActionSpace<A> actions(S state) {
        List<A> actions = calls.call("actions", () -> game.actions(state), state);
        if (actions.stream().anyMatch(Objects::isNull)) {
            throw new Breach(Law.NO_NULLS, "actions(%s) holds null.", state);
        }
        return ActionSpace.of(actions);
    }

    /** The game with all its secrets shown. */
    private record Open<S, A>(HiddenGame<S, ?, A> game) implements StochasticGame<S, A> {
        @Override
        public int players() {
            return game.players();
        }

        @Override
        public int player(S state) {
            return game.player(state);
        }

        @Override
        public ActionSpace<A> actions(S state) {
            return ActionSpace.of(game.actions(state));
        }

        @Override
        public S next(S state, A action, UniformRandomProvider rng) {
            return game.next(state, action, rng);
        }

        @Override
        public boolean isTerminal(S state) {
            return game.isTerminal(state);
        }

        @Override
        public double payoff(S state, int player) {
            return game.payoff(state, player);
        }
    }
}
