package dev.mcts.proofnumber;

import dev.mcts.api.Game;
import java.util.List;

/**
 * A contest in which a prover tries to reach a goal against a refuter. A state in which the prover moves (an OR node)
 * is true if some successor is; one in which the refuter moves (an AND node) is true if all are. Turns need not
 * alternate, and states may repeat.
 *
 * <p>A state holds everything that affects later play. Where a rule forbids repetition, as superko does, that includes
 * the earlier positions that could still recur.
 *
 * @param <S> the state, an immutable value with {@code equals} and {@code hashCode}
 * @param <A> the action, likewise
 */
public interface AndOrProblem<S, A> {
    /**
     * Returns the problem of whether a player ends a game with a higher payoff than the opponent. Draws and endless
     * play disprove it.
     *
     * @throws IllegalArgumentException unless the game has two players and value states, and {@code player} is 0 or 1
     */
    static <S, A> AndOrProblem<S, A> winFor(Game<S, A> game, int player) {
        return new WinProblem<>(game, player);
    }

    /** Returns whether the prover moves in an open state. */
    boolean proverMoves(S state);

    /** Returns what a state is known to be without search. Any answer but {@code OPEN} is trusted, so must be exact. */
    Status status(S state);

    /**
     * Returns every legal action of an open state, promising ones first, and in one order for equal states. A side with
     * no action has lost.
     */
    List<A> actions(S state);

    /** Returns the state after a legal action, leaving {@code state} unchanged. */
    S next(S state, A action);

    /** Returns what endless play is worth: {@code DISPROVEN}, the default, or {@code PROVEN}. */
    default Status repetition() {
        return Status.DISPROVEN;
    }

    /**
     * Returns whether two states may share a key: they have the same actions in the same order, with the same results.
     * By default only equal states may. It is asked only of states with one key.
     */
    default boolean interchangeable(S first, S second) {
        return first.equals(second);
    }

    /** Guesses how much work it takes to prove an open state: at least 1, the default. It affects only speed. */
    default int proofEstimate(S state) {
        return 1;
    }

    /** Guesses how much work it takes to disprove an open state: at least 1, the default. It affects only speed. */
    default int disproofEstimate(S state) {
        return 1;
    }
}
