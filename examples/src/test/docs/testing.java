import static dev.mcts.testkit.MctsAssertions.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.testkit.*;
import net.jqwik.api.*;

abstract class Context {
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
