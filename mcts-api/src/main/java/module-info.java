import org.jspecify.annotations.NullMarked;

/** What a user implements and what a planner returns. */
@NullMarked
@SuppressWarnings("module") // The other modules are compiled after this one.
module dev.mcts.api {
    requires transitive org.apache.commons.rng.api;
    requires static org.jspecify;

    exports dev.mcts.api;
    exports dev.mcts.api.internal to
            dev.mcts.cluster,
            dev.mcts.continuous,
            dev.mcts.core,
            dev.mcts.curling,
            dev.mcts.go,
            dev.mcts.onnx,
            dev.mcts.proofnumber,
            dev.mcts.testkit;
}
