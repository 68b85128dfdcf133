/** The search loop of WUCT and the state tree, which keep a memory of returns instead of a search tree. */
@NullMarked
package dev.mcts.continuous.internal.memory;

import org.jspecify.annotations.NullMarked;
