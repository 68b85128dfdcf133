package dev.mcts.examples.programs.curling;

import dev.mcts.api.Budget;
import dev.mcts.curling.Position;
import dev.mcts.curling.Shot;
import java.util.stream.Stream;

/** Calls one team's shots for one end, and may remember what it learns along the way. */
@FunctionalInterface
interface Skip {
    /**
     * A shot that was considered.
     *
     * @param value its expected payoff for the team to throw, or NaN if nothing is known
     */
    record Call(String description, Shot shot, long visits, double value) {}

    /** Searches, and returns the shots considered, best first. Each is solved and described only when it is read. */
    Stream<Call> consider(Position position, Budget budget);

    default Call call(Position position, Budget budget) {
        return consider(position, budget).findFirst().orElseThrow();
    }
}
