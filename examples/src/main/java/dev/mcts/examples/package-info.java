/** Programs to read and run. Each has a package of its own. */
@NullMarked
package dev.mcts.examples;

import org.jspecify.annotations.NullMarked;
