/** The state tree's memory: statistics pooled over nested cells. */
@NullMarked
package dev.mcts.continuous.internal.statetree;

import org.jspecify.annotations.NullMarked;
