package dev.mcts.cluster.internal.coordinator;

/**
 * The settings of root search.
 *
 * @param periodNanos the longest time between a worker's reports
 * @param exchanges whether workers hear of each other; if not, a simulation budget is split in advance
 */
public record RootOptions(long periodNanos, boolean exchanges) {}
