/** The ways from an edge, and what happened on it, to the next node. */
@NullMarked
package dev.mcts.core.internal.successors;

import org.jspecify.annotations.NullMarked;
