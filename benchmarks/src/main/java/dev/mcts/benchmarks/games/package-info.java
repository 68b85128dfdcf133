/** Matches against the programs that a game's author would write, and between settings. */
@NullMarked
package dev.mcts.benchmarks.games;

import org.jspecify.annotations.NullMarked;
