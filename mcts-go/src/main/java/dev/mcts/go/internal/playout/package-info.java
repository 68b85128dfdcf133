/** Policies that play a board to its end, allocating nothing. */
@NullMarked
package dev.mcts.go.internal.playout;

import org.jspecify.annotations.NullMarked;
