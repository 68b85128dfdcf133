/** What a search adds to the cost of its network, in time and in native memory. */
@NullMarked
package dev.mcts.benchmarks.onnx;

import org.jspecify.annotations.NullMarked;
