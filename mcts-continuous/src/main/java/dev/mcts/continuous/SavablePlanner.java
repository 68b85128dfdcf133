package dev.mcts.continuous;

import dev.mcts.api.Planner;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/**
 * A state tree that can write what it has learned. A planner that {@linkplain MemorySetup#load(Path) loads} it, with
 * the same problem and settings, gives the same answers to a budget of zero, and can search on.
 *
 * @param <S> the state
 * @param <A> the action
 */
public interface SavablePlanner<S, A> extends Planner<S, A> {
    /**
     * Writes the memory to a file. An existing file is replaced only once the new one is complete.
     *
     * @throws IllegalStateException if the planner is searching
     */
    void save(Path file) throws IOException;

    /**
     * Writes the memory to a stream, which it flushes and leaves open.
     *
     * @throws IllegalStateException if the planner is searching
     */
    void save(OutputStream out) throws IOException;
}
