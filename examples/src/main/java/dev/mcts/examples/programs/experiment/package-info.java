/** Experiments that write a table and a chart. */
@NullMarked
package dev.mcts.examples.experiment;

import org.jspecify.annotations.NullMarked;
