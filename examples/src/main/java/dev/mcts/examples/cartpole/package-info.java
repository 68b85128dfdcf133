/** Cart and pole: four coordinates, and a reward for staying up. */
@NullMarked
package dev.mcts.examples.cartpole;

import org.jspecify.annotations.NullMarked;
