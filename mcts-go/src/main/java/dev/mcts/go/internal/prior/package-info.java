/** What is known about a move before the search tries it. */
@NullMarked
package dev.mcts.go.internal.prior;

import org.jspecify.annotations.NullMarked;
