import org.jspecify.annotations.NullMarked;

/** What a user implements and what a planner returns. */
@NullMarked
module dev.mcts.api {
    requires transitive org.apache.commons.rng.api;
    requires static org.jspecify;

    exports dev.mcts.api;
}
