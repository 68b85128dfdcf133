import static dev.mcts.testkit.MctsAssertions.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.testkit.*;
import net.jqwik.api.*;

abstract class Context {
    // The mutable board is for the page as release 0.1.0 had it, which .ci/compare-api compiles in this context.
    interface Square {}

    static class Board {
        Board(Board original) {}
        native void place(Square square);
        native List<Square> legalMoves();
        native int turn();
        native boolean isOver();
        native double result(int player);
    }

    static final int BLACK = 0;
    static final String LEFT = "left";
    static final PlannerKind<UctBuilder> MINE = UCT;

    Board board;
    Mdp<Integer, String> mdp;
    Integer start;
}
