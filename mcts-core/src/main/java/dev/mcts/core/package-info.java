/** The way in: {@link dev.mcts.core.Mcts#builder()}, and UCT with its settings. */
@NullMarked
package dev.mcts.core;

import org.jspecify.annotations.NullMarked;
