import org.jspecify.annotations.NullMarked;

/** Contracts and assertions for users' own problems and planners. */
@NullMarked
module dev.mcts.testkit {
    requires transitive dev.mcts.api;
    requires transitive net.jqwik.api;
    requires transitive org.assertj.core;
    requires org.apache.commons.rng.simple;
    requires static org.jspecify;

    exports dev.mcts.testkit;
}
