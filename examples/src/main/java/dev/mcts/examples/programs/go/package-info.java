/** Go from the command line. */
@NullMarked
package dev.mcts.examples.go;

import org.jspecify.annotations.NullMarked;
