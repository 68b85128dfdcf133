/** The mutable board and what can be read from it. Points and colours are plain integers. */
@NullMarked
package dev.mcts.go.internal.board;

import org.jspecify.annotations.NullMarked;
