/** Workers for Go and Connect Four, and a demonstration of a cluster on one machine. */
@NullMarked
package dev.mcts.examples.programs.cluster;

import org.jspecify.annotations.NullMarked;
