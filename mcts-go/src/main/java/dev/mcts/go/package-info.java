/** Go as a game for the planners: positions, playout policies and a player. */
@NullMarked
package dev.mcts.go;

import org.jspecify.annotations.NullMarked;
