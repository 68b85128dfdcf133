/** Mountain car: a reward that random play almost never finds. */
@NullMarked
package dev.mcts.examples.mountaincar;

import org.jspecify.annotations.NullMarked;
