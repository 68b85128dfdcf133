package dev.mcts.api;

import java.time.Duration;
import java.util.function.Consumer;

/**
 * Chooses actions for one problem by simulating it.
 *
 * <p>A planner remembers: a search builds on what earlier ones learned, until {@link #reset()}. With one seed, one
 * thread and simulation budgets, the same calls give the same decisions on every run and JVM.
 *
 * <p>A planner serves one caller at a time, and a call that follows a cancelled search waits for that to end. It holds
 * no threads between searches and needs no closing.
 *
 * @param <S> the state
 * @param <A> the action
 */
public interface Planner<S, A> {
    /**
     * Searches from a live state until the budget ends. A budget of zero answers from memory alone, and at random
     * where the planner knows nothing.
     *
     * <p>An interrupt ends the search with the best answer so far and leaves the thread's flag set. Budgets and
     * interrupts are checked between simulations, so if the problem blocks, so does this method. Whatever the problem
     * throws reaches the caller, and the planner still works afterwards.
     *
     * @throws IllegalArgumentException if the state is terminal
     * @throws IllegalStateException if a search is already running
     * @throws ModelException if the problem breaks its contract
     */
    Decision<A> search(S state, Budget budget);

    /**
     * Searches as {@link #search(Object, Budget)} does, and shows {@code progress} the decision so far about once an
     * interval. It is called on the caller's thread while the search rests, and does not change the result of a
     * simulation budget.
     *
     * @throws IllegalArgumentException if the state is terminal or the interval is not positive
     */
    Decision<A> search(S state, Budget budget, Duration interval, Consumer<? super Decision<A>> progress);

    /**
     * Starts a search in the background, and returns at once. The budget's time counts from now. A state that changes
     * in place is copied first, so the caller may go on changing it. The planner serves nobody else until the search
     * has ended or is stopped.
     *
     * @throws IllegalArgumentException if the state is terminal
     * @throws IllegalStateException if a search is already running
     * @throws UnsupportedOperationException by default; every planner from a builder supports it
     */
    default BackgroundSearch<A> start(S state, Budget budget) {
        throw new UnsupportedOperationException(getClass().getName() + " does not implement start");
    }

    /**
     * Thinks in the background about a state, as while the opponent is to move, until the next call to this planner.
     * That call builds on what was learned, and throws whatever the problem threw meanwhile.
     *
     * @throws IllegalArgumentException if the state is terminal
     * @throws IllegalStateException if a search other than pondering is running
     */
    default BackgroundSearch<A> ponder(S state) {
        return ponder(state, Budget.simulations(Budget.UNLIMITED));
    }

    /**
     * Ponders as {@link #ponder(Object)} does, but no longer than a budget, in case the opponent walks away.
     *
     * @throws UnsupportedOperationException by default; every planner from a builder supports it
     */
    default BackgroundSearch<A> ponder(S state, Budget budget) {
        throw new UnsupportedOperationException(getClass().getName() + " does not implement ponder");
    }

    /**
     * Says that an action was played, so that the next search finds what is known of its state without comparing states.
     * Tell every action since the last search, of all players and in order. This matters only in a {@link Game} whose
     * {@link Game#hasValueStates() states are not values}: elsewhere the state itself says where play has gone. A {@link
     * MutableGame}'s board is checked against the actions; in any other such game, {@link #reset()} after taking one back.
     *
     * @throws IllegalStateException if a search other than pondering is running
     */
    default void played(A action) {}

    /**
     * Forgets what earlier searches learned. The stream of random numbers goes on, so repeated episodes differ.
     *
     * @throws IllegalStateException if a search is running
     */
    void reset();
}
