/** What a planner finds out about a user's problem, and how it gets from a root to a state. */
@NullMarked
package dev.mcts.core.internal.problem;

import org.jspecify.annotations.NullMarked;
