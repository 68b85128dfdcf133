/** Curling from the command line. */
@NullMarked
package dev.mcts.examples.curling;

import org.jspecify.annotations.NullMarked;
