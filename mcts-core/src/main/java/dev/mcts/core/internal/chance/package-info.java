/** The generators of planners and of their threads. */
@NullMarked
package dev.mcts.core.internal.chance;

import org.jspecify.annotations.NullMarked;
