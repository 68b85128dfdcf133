/** Playing episodes, to compare planners. */
@NullMarked
package dev.mcts.core.internal.match;

import org.jspecify.annotations.NullMarked;
