/** Search on several machines. Start at {@link dev.mcts.cluster.Cluster}. */
@NullMarked
package dev.mcts.cluster;

import org.jspecify.annotations.NullMarked;
