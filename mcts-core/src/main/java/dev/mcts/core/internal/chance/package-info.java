/** The generator of a thread that searches beside others. */
@NullMarked
package dev.mcts.core.internal.chance;

import org.jspecify.annotations.NullMarked;
