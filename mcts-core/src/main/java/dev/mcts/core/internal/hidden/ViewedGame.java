package dev.mcts.core.internal.hidden;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.HiddenGame;
import dev.mcts.api.ModelException;
import dev.mcts.api.StochasticGame;
import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;

/** A hidden game as its movers meet it: each state with the view of the player to move. All threads share it. */
final class ViewedGame<S, V, A> implements StochasticGame<Percept<S, A>, A> {
    private static final String END = "the end";

    private final HiddenGame<S, V, A> game;
    /** The simulator of a game keeps nothing between calls. */
    final Simulator<S, A> open;

    ViewedGame(HiddenGame<S, V, A> game) {
        this.game = game;
        open = Simulator.ofHiddenGame(game);
    }

    S start(UniformRandomProvider rng) {
        S state = game.start(rng);
        if (state == null) {
            throw ModelException.of("start", "returned null.");
        }
        return state;
    }

    V view(S state, int player) {
        V view = game.view(state, player);
        if (view == null) {
            throw ModelException.of("view", "returned null.", state, player);
        }
        return view;
    }

    Percept<S, A> percept(S state, int steps) {
        if (open.isTerminal(state)) {
            return new Percept<>(state, 0, END, null, steps);
        }
        int player = open.player(state);
        return new Percept<>(state, player, view(state, player), open.actions(state), steps);
    }

    /** Returns a first sample of a view, once it is known that views can be compared. */
    Percept<S, A> root(V view, UniformRandomProvider rng) {
        Percept<S, A> root = sample(view, rng);
        if (root.isTerminal()) {
            throw new IllegalArgumentException("view must be of a live state, but is of a finished game: " + view);
        }
        V again = view(root.state, root.player);
        if (!again.equals(root.seen) || again.hashCode() != root.seen.hashCode()) {
            throw ModelException.of(
                    "view",
                    "gave unequal views when called twice: " + root.seen + " and " + again + ".\n"
                            + "Maybe the view lacks equals or hashCode, or is a record that holds an array.",
                    root.state,
                    root.player);
        }
        checkView(view, root);
        return root;
    }

    /** Returns another sample of a root's view. */
    @SuppressWarnings("unchecked") // The percept of a live state holds a view.
    Percept<S, A> resample(Percept<S, A> root, UniformRandomProvider rng) {
        V view = (V) root.seen;
        Percept<S, A> drawn = sample(view, rng);
        checkView(view, drawn);
        if (drawn.player != root.player) {
            throw ModelException.of(
                    "sample",
                    "gave states in which player " + root.player + " and player " + drawn.player + " move: "
                            + root.state + " and " + drawn.state + ".\nA view must say whose it is.",
                    view);
        } else if (!drawn.offersSame(root)) {
            throw ModelException.of(
                    "actions",
                    "gave " + drawn.actions().listed() + ", but "
                            + root.actions().listed() + " for " + root.state
                            + ", though the mover has the view " + view + " of both.\n"
                            + "Maybe the view leaves out something that the actions depend on.",
                    drawn.state);
        }
        return drawn;
    }

    @Override
    public int players() {
        return open.players();
    }

    @Override
    public int player(Percept<S, A> percept) {
        return percept.player;
    }

    @Override
    public ActionSpace<A> actions(Percept<S, A> percept) {
        return percept.actions();
    }

    @Override
    public Percept<S, A> next(Percept<S, A> percept, A action, UniformRandomProvider rng) {
        return percept(open.step(percept.state, action, rng), percept.steps + 1);
    }

    @Override
    public boolean isTerminal(Percept<S, A> percept) {
        return percept.isTerminal();
    }

    @Override
    public double payoff(Percept<S, A> percept, int player) {
        return open.payoff(percept.state, player);
    }

    private Percept<S, A> sample(V view, UniformRandomProvider rng) {
        S state = game.sample(view, rng);
        if (state == null) {
            throw ModelException.of("sample", "returned null.", view);
        }
        return percept(state, 0);
    }

    private void checkView(V view, Percept<S, A> drawn) {
        if (!view.equals(drawn.seen)) {
            throw ModelException.of(
                    "sample",
                    "gave " + drawn.state + ", in which the mover's view is another.\n  given:   " + view
                            + "\n  sampled: " + drawn.seen
                            + "\nMaybe sample forgets part of the view, or the view's player is not to move.",
                    view);
        }
    }
}
