/**
 * Planners for problems whose states or actions are continuous. Start at {@link ContinuousPlanners}.
 */
@NullMarked
package dev.mcts.continuous;

import org.jspecify.annotations.NullMarked;
