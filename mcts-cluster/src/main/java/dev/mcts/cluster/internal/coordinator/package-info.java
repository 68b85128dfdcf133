/** The planner's side of a search on workers. Only the caller's thread touches it; the transport's only fill a queue. */
@NullMarked
package dev.mcts.cluster.internal.coordinator;

import org.jspecify.annotations.NullMarked;
