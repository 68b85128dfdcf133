package dev.mcts.cluster.internal.coordinator;

import java.util.List;
import java.util.Map;

/**
 * Who did what in a search so far.
 *
 * @param local the simulations that no worker took part in
 * @param reissued the requests that were taken back from a worker that died or lagged
 */
public record WorkCounts(Map<String, Long> byWorker, long local, long reissued, List<String> lost) {}
