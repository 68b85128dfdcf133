package dev.mcts.testkit;

import dev.mcts.api.Game;
import dev.mcts.api.HiddenGame;
import dev.mcts.api.SimultaneousGame;
import dev.mcts.api.StochasticGame;
import dev.mcts.testkit.internal.CheckedGame;
import dev.mcts.testkit.internal.CheckedHiddenGame;
import dev.mcts.testkit.internal.CheckedSimultaneousGame;
import dev.mcts.testkit.internal.CheckedTurnGame;
import java.util.OptionalDouble;

/**
 * The laws of any kind of game: those of {@link ProblemAssert}, and these.
 *
 * <ul>
 *   <li>The player to move is in range, and payoffs are within the declared bounds.
 *   <li>An overridden {@code randomAction} is legal.
 *   <li>An overridden {@code playout} reaches the end. Where few endings are left, its result is one of them.
 *   <li>In a {@link HiddenGame}, views are values, and a sample of the mover's view has that view, mover and actions.
 *   <li>In a {@link SimultaneousGame}, every player has actions.
 * </ul>
 *
 * <p>If {@link Game#hasValueStates()} is false, neither states nor actions need {@code equals}.
 *
 * @param <S> the state
 */
public final class GameAssert<S> extends ProblemAssert<GameAssert<S>, S> {
    <A> GameAssert(Game<S, A> game) {
        super(game, GameAssert.class, options -> new CheckedGame<>(game, options));
    }

    <A> GameAssert(StochasticGame<S, A> game) {
        super(game, GameAssert.class, options -> new CheckedTurnGame<>(game, options));
    }

    <V, A> GameAssert(HiddenGame<S, V, A> game) {
        super(game, GameAssert.class, options -> new CheckedHiddenGame<>(game, options));
    }

    <A> GameAssert(SimultaneousGame<S, A> game) {
        super(game, GameAssert.class, options -> new CheckedSimultaneousGame<>(game, options));
    }

    /** Adds the law that the players' payoffs add up to 0. */
    public GameAssert<S> expectingZeroSum() {
        return expectingPayoffSum(0);
    }

    /**
     * Adds the law that the players' payoffs add up to a constant, such as 1 where a win pays 1 and a loss 0. Rounding
     * errors of one part in a billion are allowed.
     *
     * @throws IllegalArgumentException if {@code sum} is not finite
     */
    public GameAssert<S> expectingPayoffSum(double sum) {
        options.payoffSum = OptionalDouble.of(SettingChecks.finite("sum", sum));
        return this;
    }

    /** Drops the law that a playout reaches the end, for one that stops early on purpose. */
    public GameAssert<S> allowingCutOffs() {
        options.cutOffsAllowed = true;
        return this;
    }
}
