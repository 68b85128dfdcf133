package dev.mcts.core.internal.schedule;

import dev.mcts.core.spi.Allowance;
import java.util.function.Consumer;

/** Runs simulations on a tree. Whenever a method returns or throws, none is left in flight. */
public interface Schedule {
    /** Gives a new root its edges. That is no simulation, even where it takes an evaluation. */
    void openRoot();

    /**
     * Simulates until the allowance refuses or the tree needs a rest.
     *
     * @param watch called on the caller's thread, with its allowance, before each simulation or batch; other threads may
     *     be searching
     */
    void run(Allowance allowance, Consumer<Allowance> watch);
}
