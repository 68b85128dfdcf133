/** Problems to read and copy. They depend on the library alone. Start with {@link dev.mcts.examples.problems.Trap}. */
@NullMarked
package dev.mcts.examples.problems;

import org.jspecify.annotations.NullMarked;
