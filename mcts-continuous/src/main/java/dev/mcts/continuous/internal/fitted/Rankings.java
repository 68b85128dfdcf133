package dev.mcts.continuous.internal.fitted;

import dev.mcts.api.ActionStats;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Tidies a list of actions for a decision. */
final class Rankings {
    private Rankings() {}

    /**
     * Gives the first action a value, and puts each other one as far below as it was. Two codes may stand for one
     * action, which then keeps its first place and the visits of both.
     */
    static <A> List<ActionStats<A>> withBestValue(List<ActionStats<A>> bestFirst, double value) {
        double best = bestFirst.get(0).value();
        Map<A, ActionStats<A>> distinct = new LinkedHashMap<>();
        for (ActionStats<A> stats : bestFirst) {
            distinct.merge(
                    stats.action(),
                    ActionStats.of(stats.action(), stats.visits(), value - Math.max(0, best - stats.value())),
                    (first, later) -> ActionStats.of(first.action(), first.visits() + later.visits(), first.value()));
        }
        return List.copyOf(distinct.values());
    }
}
