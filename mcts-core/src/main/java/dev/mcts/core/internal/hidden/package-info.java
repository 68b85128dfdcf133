/** Planning where something is hidden: on beliefs, on players' views, and against simultaneous moves. */
@NullMarked
package dev.mcts.core.internal.hidden;

import org.jspecify.annotations.NullMarked;
