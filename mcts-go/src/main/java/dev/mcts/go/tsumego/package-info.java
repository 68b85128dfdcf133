/** Exact life and death. Describe a problem as a {@link dev.mcts.go.tsumego.Tsumego}, and give it to a solver. */
@NullMarked
package dev.mcts.go.tsumego;

import org.jspecify.annotations.NullMarked;
