/** The rules that turn simulations into the values of edges. */
@NullMarked
package dev.mcts.core.internal.backup;

import org.jspecify.annotations.NullMarked;
