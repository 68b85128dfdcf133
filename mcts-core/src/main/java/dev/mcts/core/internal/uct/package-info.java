/** From settings to parts, and the search that runs them. */
@NullMarked
package dev.mcts.core.internal.uct;

import org.jspecify.annotations.NullMarked;
