/** The bytes that pass between a planner and its workers. */
@NullMarked
package dev.mcts.cluster.internal.wire;

import org.jspecify.annotations.NullMarked;
