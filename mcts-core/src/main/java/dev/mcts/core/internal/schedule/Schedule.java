package dev.mcts.core.internal.schedule;

import dev.mcts.core.spi.Allowance;
import java.util.function.Consumer;

/** Runs simulations on a tree. Whenever a method returns or throws, none is left in flight. */
public interface Schedule {
    /** Gives a new root its edges. That is no simulation, even where it takes an evaluation. */
    void openRoot();

    /** Simulates until the allowance refuses or the tree needs a rest. */
    void run(Allowance allowance);

    /**
     * Does the same, but may take a rest that needs no tidying by itself: the caller's thread then calls
     * {@code atRest}, which sets the next one, while other threads search on.
     */
    default void run(Allowance allowance, Consumer<Allowance> atRest) {
        run(allowance);
    }
}
