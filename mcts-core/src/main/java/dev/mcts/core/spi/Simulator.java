package dev.mcts.core.spi;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Game;
import dev.mcts.api.HiddenGame;
import dev.mcts.api.Mdp;
import dev.mcts.api.ModelException;
import dev.mcts.api.MutableStates;
import dev.mcts.api.StochasticGame;
import dev.mcts.api.internal.Copies;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * One thread's way to call any kind of problem. An {@code Mdp} is one player whose payoffs are 0, and a game has rewards
 * of 0 and a discount of 1. Every answer is checked, and a bad one is a {@link ModelException} that shows the call.
 *
 * @param <S> the state
 * @param <A> the action
 */
public abstract sealed class Simulator<S, A>
        permits HiddenGameSimulator, MdpSimulator, GameSimulator, StochasticGameSimulator {
    /** That of a model that computes in floats. */
    private static final double ROUNDING = 1e-6;

    private final int players;
    private final double minPayoff;
    private final double maxPayoff;
    private boolean hasCheckedStates;
    private int stateBytes;

    Simulator(int players, double minPayoff, double maxPayoff) {
        if (players < 1) {
            throw ModelException.of("players", "returned " + players + ", but there must be at least 1.");
        }
        if (!(minPayoff <= maxPayoff)
                || minPayoff == Double.POSITIVE_INFINITY
                || maxPayoff == Double.NEGATIVE_INFINITY) {
            throw new ModelException("minPayoff() and maxPayoff() returned " + minPayoff + " and " + maxPayoff
                    + ", which admit no payoff.");
        }
        this.players = players;
        this.minPayoff = minPayoff;
        this.maxPayoff = maxPayoff;
    }

    /** Returns a simulator of an MDP. */
    public static <S, A> Simulator<S, A> ofMdp(Mdp<S, A> mdp) {
        return new MdpSimulator<>(requireNonNull(mdp, "mdp"));
    }

    /** Returns a simulator of a game without chance. */
    public static <S, A> Simulator<S, A> ofGame(Game<S, A> game) {
        return new GameSimulator<>(requireNonNull(game, "game"));
    }

    /** Returns a simulator of a game with chance. */
    public static <S, A> Simulator<S, A> ofStochasticGame(StochasticGame<S, A> game) {
        return new StochasticGameSimulator<>(requireNonNull(game, "game"));
    }

    /** Returns a simulator of a game with secrets, whose states are whole and hide nothing. */
    public static <S, A> Simulator<S, A> ofHiddenGame(HiddenGame<S, ?, A> game) {
        return new HiddenGameSimulator<>(requireNonNull(game, "game"));
    }

    /** Returns a simulator of the same problem for another thread. */
    public abstract Simulator<S, A> fork();

    /** Returns whether the problem is an {@code Mdp}. */
    public boolean isMdp() {
        return false;
    }

    /** Returns whether an action can have several outcomes, as it can in all but a {@code Game}. */
    public boolean hasChance() {
        return true;
    }

    /** Returns whether states have {@code equals}, and never change. */
    public boolean hasValueStates() {
        return mutableStates() == null;
    }

    /** Returns the number of players. */
    public final int players() {
        return players;
    }

    /** Returns the discount. */
    public double discount() {
        return 1;
    }

    /** Returns the declared lowest payoff, or negative infinity. */
    public final double minPayoff() {
        return minPayoff;
    }

    /** Returns the declared highest payoff, or positive infinity. */
    public final double maxPayoff() {
        return maxPayoff;
    }

    /** Returns who moves in a live state. */
    public abstract int player(S state);

    /** Returns the actions of a live state, of which there is at least one. Read them by {@link #listed}. */
    public final ActionSpace<A> actions(S state) {
        ActionSpace<A> space = uncheckedActions(state);
        if (space == null) {
            throw nullResult("actions", state);
        }
        if (space.isFinite() && space.listed().isEmpty()) {
            throw ModelException.of(
                    "actions",
                    "is empty, but isTerminal says the state is live.\n"
                            + "If a player can be stuck, offer a pass or end the episode there.",
                    state);
        }
        return space;
    }

    /** Returns one of the listed actions of a space that {@link #actions} gave for this state. */
    public final A listed(S state, ActionSpace<A> actions, int index) {
        A action = actions.listed().get(index);
        if (action == null) {
            throw nullAction(state);
        }
        return action;
    }

    /** Draws an action from a space that {@link #actions} gave for this state. */
    public final A sample(S state, ActionSpace<A> actions, UniformRandomProvider rng) {
        A action = actions.sample(rng);
        if (action == null) {
            throw nullAction(state);
        }
        return action;
    }

    /** Draws a legal action of a live state. */
    public A randomAction(S state, UniformRandomProvider rng) {
        return sample(state, actions(state), rng);
    }

    /** Returns the state after an action. {@link #reward()} then tells what the step paid. */
    public abstract S step(S state, A action, UniformRandomProvider rng);

    /** Does as {@link #step}, but changes the state. Only for a problem with {@link #mutableStates}. */
    S stepInPlace(S state, A action, UniformRandomProvider rng) {
        return step(state, action, rng);
    }

    /** Returns the reward of the latest {@link #step}. */
    public double reward() {
        return 0;
    }

    /** Returns whether a state is terminal. */
    public abstract boolean isTerminal(S state);

    /** Returns what a terminal state is worth to a player. */
    public abstract double payoff(S state, int player);

    /**
     * Tries one transition twice with one seed, to catch a transition that changes its argument. Call it before the
     * first simulation. Once it has passed, further calls do nothing.
     *
     * @param willMatchStates whether the planner compares states, so that they also need {@code equals}
     * @throws ModelException with the likely cause
     */
    public final void checkStates(S root, boolean willMatchStates) {
        if (!hasCheckedStates && (hasValueStates() || hasChance() || canKeepStates())) {
            stateBytes = hasValueStates()
                    ? StateProbe.check(this, root, willMatchStates)
                    : hasChance()
                            ? StateProbe.checkMutable(this, root, willMatchStates)
                            : StateProbe.measure(this, root);
            hasCheckedStates = true;
        }
    }

    /** Returns about how many bytes it takes to keep one more state, as {@link #checkStates} found, or else 0. */
    public final int stateBytes() {
        return stateBytes;
    }

    /** Returns whether a state can be kept by {@link #snapshot} and recognised in a later search. */
    public final boolean canKeepStates() {
        return hasValueStates() || mutableStates() != null;
    }

    /** Returns the state itself, or a copy if the caller will change it in place. */
    public final S snapshot(S state) {
        MutableStates<S> mutable = mutableStates();
        return mutable == null ? state : Copies.of(mutable, state);
    }

    /** Returns what to hash and compare in place of a state, which is itself if it is a value. Any thread may ask. */
    public final Object key(S state) {
        MutableStates<S> mutable = mutableStates();
        Object key = mutable == null || hasValueStates() ? state : mutable.key(state);
        if (key == null) {
            throw nullResult("key", state);
        }
        return key;
    }

    /** Returns whether two states have equal keys. */
    public final boolean areSame(S state, S other) {
        return key(state).equals(key(other));
    }

    /** Returns the problem, if its states change in place. */
    @Nullable
    MutableStates<S> mutableStates() {
        return null;
    }

    abstract ActionSpace<A> uncheckedActions(S state);

    final int checkedPlayer(S state, int player) {
        if (player < 0 || player >= players) {
            throw ModelException.of(
                    "player", "returned " + player + ", but players count from 0 to " + (players - 1) + ".", state);
        }
        return player;
    }

    final double checkedPayoff(S state, int player, double payoff) {
        if (Double.isFinite(payoff) && payoff >= minPayoff && payoff <= maxPayoff) {
            return payoff;
        }
        throw badPayoff(state, player, payoff);
    }

    /** Returns whether a number may stand for a return: finite, and within the declared payoffs but for rounding. */
    public final boolean admits(double value) {
        double slack = ROUNDING
                * Math.max(
                        Double.isFinite(minPayoff) ? Math.abs(minPayoff) : 0,
                        Double.isFinite(maxPayoff) ? Math.abs(maxPayoff) : 0);
        return Double.isFinite(value) && value >= minPayoff - slack && value <= maxPayoff + slack;
    }

    /** Returns in words why {@link #admits} refuses a number. */
    public final String whyRefused(double value) {
        return Double.isFinite(value)
                ? "minPayoff() and maxPayoff() declare " + minPayoff + " to " + maxPayoff
                : "values must be finite";
    }

    final ModelException nullResult(String method, Object... arguments) {
        return ModelException.of(method, "returned null.", arguments);
    }

    private ModelException nullAction(S state) {
        return ModelException.of("actions", "gave a null action.", state);
    }

    private ModelException badPayoff(S state, int player, double payoff) {
        String rule = Double.isFinite(payoff) ? whyRefused(payoff) : "payoffs must be finite";
        return ModelException.of("payoff", "returned " + payoff + ", but " + rule + ".", state, player);
    }
}
