/** The speed of Go playouts, bare and inside the search. */
@NullMarked
package dev.mcts.benchmarks.go;

import org.jspecify.annotations.NullMarked;
