import org.jspecify.annotations.NullMarked;

/** The builder, the UCT engine and the extension points. */
@NullMarked
@SuppressWarnings("module") // The cluster module is compiled after this one.
module dev.mcts.core {
    requires transitive dev.mcts.api;
    requires org.apache.commons.rng.simple;
    requires static org.jspecify;

    exports dev.mcts.core;
    exports dev.mcts.core.spi;
    exports dev.mcts.core.internal.remote to
            dev.mcts.cluster;
}
