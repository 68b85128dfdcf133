/** The entry point of {@code ./run}. The {@code problems} are to read and copy, and the {@code programs} to use. */
@NullMarked
package dev.mcts.examples;

import org.jspecify.annotations.NullMarked;
