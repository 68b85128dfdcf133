/** Formulas that all the continuous planners share. */
@NullMarked
package dev.mcts.continuous.internal.math;

import org.jspecify.annotations.NullMarked;
