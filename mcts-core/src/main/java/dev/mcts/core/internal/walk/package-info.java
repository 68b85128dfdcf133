/** One simulation, and reading the answer off the tree. It knows no feature and no thread. */
@NullMarked
package dev.mcts.core.internal.walk;

import org.jspecify.annotations.NullMarked;
