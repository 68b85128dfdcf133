/** Trap: the smallest problem on which an ordinary search tree fails. Start reading here. */
@NullMarked
package dev.mcts.examples.trap;

import org.jspecify.annotations.NullMarked;
