/** Best-first minimax, for a game whose evaluator replaces rollouts. */
@NullMarked
package dev.mcts.core.internal.minimax;

import org.jspecify.annotations.NullMarked;
