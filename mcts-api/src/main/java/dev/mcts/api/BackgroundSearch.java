package dev.mcts.api;

import java.util.Optional;

/**
 * A search that runs while its caller does something else. Any thread may call these methods.
 *
 * <pre>{@code
 * BackgroundSearch<Move> thinking = planner.start(board, Budget.time(Duration.ofSeconds(1)));
 * while (!thinking.isDone()) {
 *     drawFrame(thinking.best());
 * }
 * board.play(thinking.await().action());
 * }</pre>
 *
 * <p>A busy executor delays none of them. If no thread has the search when its time is up, or the executor refuses it,
 * whoever asks does a few milliseconds of it. Whatever the problem throws is thrown by {@link #best}, {@link #await} and
 * {@link #stop}.
 *
 * @param <A> the action
 */
public interface BackgroundSearch<A> {
    /** Returns the latest decision without waiting. A new one comes about every 10 ms, and before the first it is empty. */
    Optional<Decision<A>> best();

    /** Returns whether the search has ended, so that {@link #await} will not wait. */
    boolean isDone();

    /**
     * Waits for the budget to end, and returns the decision. It searches on this thread if no other does. An interrupt
     * ends the search with the best answer so far and leaves the thread's flag set.
     */
    Decision<A> await();

    /**
     * Ends the search, and returns the decision. It waits only for the simulations that have begun, and the planner is
     * then free. If the search has ended already, it returns the same decision again.
     */
    Decision<A> stop();
}
