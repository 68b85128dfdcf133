import org.jspecify.annotations.NullMarked;

/** Planners for continuous states and actions: the state tree, WUCT, DPW and KR-UCT. */
@NullMarked
module dev.mcts.continuous {
    requires transitive dev.mcts.core;
    requires static org.jspecify;

    exports dev.mcts.continuous;
}
