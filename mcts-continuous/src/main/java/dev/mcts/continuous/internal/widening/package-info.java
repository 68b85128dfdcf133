/** Search trees that grow wider with their visits: DPW and KR-UCT. */
@NullMarked
package dev.mcts.continuous.internal.widening;

import org.jspecify.annotations.NullMarked;
