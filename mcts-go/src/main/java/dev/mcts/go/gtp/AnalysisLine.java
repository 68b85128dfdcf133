package dev.mcts.go.gtp;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import dev.mcts.go.Vertex;
import java.util.List;
import java.util.StringJoiner;

/** A search so far as Leela Zero reports it, which is what GUIs read. */
final class AnalysisLine {
    private static final int CERTAIN = 10_000;

    private AnalysisLine() {}

    /** Returns the visited moves, best first, on one line. It is empty if there are none. */
    static String format(Decision<Vertex> decision) {
        StringJoiner line = new StringJoiner(" ");
        int order = 0;
        for (ActionStats<Vertex> move : decision.actions()) {
            if (move.visits() > 0) {
                List<Vertex> variation = order == 0 ? decision.principalVariation() : List.of(move.action());
                line.add("info move " + move.action() + " visits " + move.visits() + " winrate "
                        + Math.round(CERTAIN * move.value()) + " prior 0 order " + order++ + " pv "
                        + QueryCommands.format(variation));
            }
        }
        return line.toString();
    }
}
