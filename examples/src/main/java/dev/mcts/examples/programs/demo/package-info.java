/** A command for each problem, which shows how to build a planner for it and play. */
@NullMarked
package dev.mcts.examples.programs.demo;

import org.jspecify.annotations.NullMarked;
