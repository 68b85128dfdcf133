/** A lander: continuous actions, noise, and a cliff in the reward. */
@NullMarked
package dev.mcts.examples.lander;

import org.jspecify.annotations.NullMarked;
