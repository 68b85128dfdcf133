/** An existing mutable game, played through the adapter. */
@NullMarked
package dev.mcts.examples.reversi;

import org.jspecify.annotations.NullMarked;
