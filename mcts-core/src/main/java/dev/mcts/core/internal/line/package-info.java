/** The best line of one player without chance: keeping it, improving it and answering by it. */
@NullMarked
package dev.mcts.core.internal.line;

import org.jspecify.annotations.NullMarked;
