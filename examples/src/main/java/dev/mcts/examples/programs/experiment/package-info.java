/** Experiments that write a table and a chart. */
@NullMarked
package dev.mcts.examples.programs.experiment;

import org.jspecify.annotations.NullMarked;
