/** Pig: a game with dice, repeated turns and a rollout policy. */
@NullMarked
package dev.mcts.examples.pig;

import org.jspecify.annotations.NullMarked;
