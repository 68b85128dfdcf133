/**
 * Search with a neural network. An {@link dev.mcts.onnx.Encoding} turns states and actions into numbers, an
 * {@link dev.mcts.onnx.OnnxModel} guides a planner, and a {@link dev.mcts.onnx.SelfPlayWriter} saves what the planner
 * found for the next round of training.
 */
@NullMarked
package dev.mcts.onnx;

import org.jspecify.annotations.NullMarked;
