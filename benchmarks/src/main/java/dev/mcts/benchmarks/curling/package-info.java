/** The speed of curling's simulators and playouts. */
@NullMarked
package dev.mcts.benchmarks.curling;

import org.jspecify.annotations.NullMarked;
