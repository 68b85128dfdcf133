package dev.mcts.go.internal.feature;

import dev.mcts.go.internal.board.Board;
import java.util.List;

/** Describes each move as a team: one feature, or none, from each group. It holds scratch space. */
public interface Features {
    List<Group> groups();

    /** Turns to a board, which must not change while its moves are described. */
    void prepare(Board board);

    /** Returns whether a legal move is among those to choose from. */
    boolean offers(Board board, int move);

    /** Writes the feature of a move on offer from each group, in the order of the groups. */
    void describe(Board board, int move, int[] team);
}
