/** A worker's side of a search. It has no thread of its own: all its work is done inside a request. */
@NullMarked
package dev.mcts.cluster.internal.worker;

import org.jspecify.annotations.NullMarked;
