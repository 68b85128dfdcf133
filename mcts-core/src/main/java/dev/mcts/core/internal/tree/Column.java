package dev.mcts.core.internal.tree;

import java.util.function.IntFunction;

/**
 * Data that a feature keeps for every slot. The tree allocates and moves it without knowing what it means.
 *
 * @param index its place in the {@link Layout}
 * @param width how many adjacent elements each slot has
 * @param newPage makes an array of the given length
 * @param <P> the type of that array
 */
public record Column<P>(int index, int width, IntFunction<P> newPage) {}
