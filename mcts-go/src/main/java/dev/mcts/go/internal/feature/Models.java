package dev.mcts.go.internal.feature;

/**
 * All that is learned from games.
 *
 * @param playout the strengths of {@link PlayoutFeatures}
 * @param diamonds the wider patterns that the tree knows
 * @param tree the strengths of {@link TreeFeatures} with those patterns
 */
public record Models(Model playout, Diamonds diamonds, Model tree) {}
