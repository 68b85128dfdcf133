/** Fitting the strengths of features to the moves of recorded games. */
@NullMarked
package dev.mcts.go.internal.training;

import org.jspecify.annotations.NullMarked;
