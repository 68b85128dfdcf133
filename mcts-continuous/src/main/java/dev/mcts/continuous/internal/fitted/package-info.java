/**
 * The state tree's default method: fitted value iteration over stored states, with the steps spent where they matter.
 *
 * <p>A {@link dev.mcts.continuous.internal.fitted.StoredState} keeps what each of a few actions did on shared draws of
 * chance. Its value is recomputed from those outcomes by Bellman's equation, reading the values in between from a local
 * linear fit, so experience never goes stale. {@code Scheduler} divides the steps of a search between the jobs that add
 * to this memory and those that sharpen the decision at the root.
 */
@NullMarked
package dev.mcts.continuous.internal.fitted;

import org.jspecify.annotations.NullMarked;
