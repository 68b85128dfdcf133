/** Inventory control: no end, a discount, and an interval of actions that depends on the state. */
@NullMarked
package dev.mcts.examples.inventory;

import org.jspecify.annotations.NullMarked;
