/** Kernel regression UCT, on a small tree of plain objects. */
@NullMarked
package dev.mcts.continuous.internal.kruct;

import org.jspecify.annotations.NullMarked;
