/** Go from the command line. */
@NullMarked
package dev.mcts.examples.programs.go;

import org.jspecify.annotations.NullMarked;
