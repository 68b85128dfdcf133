/**
 * Tests for your own problems and planners.
 *
 * <p>A fault in a problem rarely crashes a search; it only makes the play weak. To find one, implement
 * {@link dev.mcts.testkit.MdpContract}, {@link dev.mcts.testkit.GameContract} or
 * {@link dev.mcts.testkit.StochasticGameContract} in a test class, or call {@link dev.mcts.testkit.MctsAssertions}
 * from any test.
 */
@NullMarked
package dev.mcts.testkit;

import org.jspecify.annotations.NullMarked;
