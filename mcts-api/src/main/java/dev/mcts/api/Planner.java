package dev.mcts.api;

import java.time.Duration;
import java.util.function.Consumer;

/**
 * Chooses actions for one problem by simulating it.
 *
 * <p>A planner remembers: a search builds on what earlier ones learned, until {@link #reset()}. With one seed, one
 * thread and simulation budgets, the same calls give the same decisions on every run and JVM.
 *
 * <p>A planner serves one caller at a time. It holds no threads between calls and needs no closing.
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
     * Forgets what earlier searches learned. The stream of random numbers goes on, so repeated episodes differ.
     *
     * @throws IllegalStateException if a search is running
     */
    void reset();
}
