/**
 * What all planners share, and where to plug in your own.
 *
 * <p>To guide a planner, implement {@link dev.mcts.core.spi.Rollout} or another hook. To add a kind of planner, extend
 * {@link dev.mcts.core.spi.PlannerBuilder} and {@link dev.mcts.core.spi.Setup} and write a
 * {@link dev.mcts.core.spi.Search}: budgets, interrupts, progress reports, seeds and threads then come for free.
 */
@NullMarked
package dev.mcts.core.spi;

import org.jspecify.annotations.NullMarked;
