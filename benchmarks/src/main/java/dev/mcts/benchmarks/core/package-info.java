/** The UCT engine beside specialised code and beside BURLAP. */
@NullMarked
package dev.mcts.benchmarks.core;

import org.jspecify.annotations.NullMarked;
