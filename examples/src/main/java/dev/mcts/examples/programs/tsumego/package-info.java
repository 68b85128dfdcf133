/** Life and death from the command line. */
@NullMarked
package dev.mcts.examples.programs.tsumego;

import org.jspecify.annotations.NullMarked;
