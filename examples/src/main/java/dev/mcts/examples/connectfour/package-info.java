/** Connect Four: a game of two players, with a fast playout. */
@NullMarked
package dev.mcts.examples.connectfour;

import org.jspecify.annotations.NullMarked;
