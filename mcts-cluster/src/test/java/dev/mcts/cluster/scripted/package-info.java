/** A cluster in one thread and in virtual time, for the library's tests and benchmarks. */
@NullMarked
package dev.mcts.cluster.scripted;

import org.jspecify.annotations.NullMarked;
