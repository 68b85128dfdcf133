package dev.mcts.core.internal.remote;

import java.util.List;

/**
 * All that a root worker has done in a search. Each report replaces the last, so none can be counted twice.
 *
 * @param slice the latest that has ended; no earlier one will run after it
 * @param own what the worker's own simulations found, those of a reused tree included
 * @param line its principal variation
 */
public record SliceReport<A>(long slice, long simulations, long cutOffs, long nodes, TreeTop<A> own, List<A> line) {}
