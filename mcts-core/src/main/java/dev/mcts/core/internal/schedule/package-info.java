/** Who descends and backs up, and when. */
@NullMarked
package dev.mcts.core.internal.schedule;

import org.jspecify.annotations.NullMarked;
