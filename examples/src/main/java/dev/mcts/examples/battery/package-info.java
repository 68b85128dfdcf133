/** Trading with a battery: a stage for each hour, and actions that are not always legal. */
@NullMarked
package dev.mcts.examples.battery;

import org.jspecify.annotations.NullMarked;
