/** Curling from the command line. */
@NullMarked
package dev.mcts.examples.programs.curling;

import org.jspecify.annotations.NullMarked;
