/** How well the planners decide on the MDPs of textbooks, against exact solutions. */
@NullMarked
package dev.mcts.benchmarks.mdp;

import org.jspecify.annotations.NullMarked;
