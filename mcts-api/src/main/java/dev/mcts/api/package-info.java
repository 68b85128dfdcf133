/**
 * Problems, budgets and decisions.
 *
 * <p>Describe a problem as an {@link dev.mcts.api.Mdp}, a {@link dev.mcts.api.ContinuousMdp}, a
 * {@link dev.mcts.api.Game} or a {@link dev.mcts.api.StochasticGame}, and one that hides something as a
 * {@link dev.mcts.api.Pomdp}, a {@link dev.mcts.api.HiddenGame} or a {@link dev.mcts.api.SimultaneousGame}. Three rules
 * hold for all of them:
 *
 * <ul>
 *   <li>States and actions are immutable values with {@code equals} and {@code hashCode}. Records fit, unless they
 *       hold an array.
 *   <li>All chance comes from the {@code rng} argument.
 *   <li>The problem object keeps no mutable state, so threads can share it.
 * </ul>
 */
@NullMarked
package dev.mcts.api;

import org.jspecify.annotations.NullMarked;
