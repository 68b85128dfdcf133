/** WUCT's memory: past returns weighted by a kernel. */
@NullMarked
package dev.mcts.continuous.internal.wuct;

import org.jspecify.annotations.NullMarked;
