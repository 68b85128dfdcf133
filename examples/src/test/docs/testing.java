import static dev.mcts.testkit.MctsAssertions.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.testkit.*;
import net.jqwik.api.*;

abstract class Context {
    interface Board {}

    static final String LEFT = "left";
    static final PlannerKind<UctBuilder> MINE = UCT;

    Mdp<Integer, String> mdp;
    Integer start;
}
