/** What threads and workers gain: measured on this machine, and simulated for larger clusters. */
@NullMarked
package dev.mcts.benchmarks.cluster;

import org.jspecify.annotations.NullMarked;
