/** Counting a finished game. */
@NullMarked
package dev.mcts.go.internal.scoring;

import org.jspecify.annotations.NullMarked;
