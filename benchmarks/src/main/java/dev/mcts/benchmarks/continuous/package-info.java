/** What the continuous planners cost. */
@NullMarked
package dev.mcts.benchmarks.continuous;

import org.jspecify.annotations.NullMarked;
