import org.jspecify.annotations.NullMarked;

/** The builder, the UCT engine and the extension points. */
@NullMarked
module dev.mcts.core {
    requires transitive dev.mcts.api;
    requires org.apache.commons.rng.simple;
    requires static org.jspecify;

    exports dev.mcts.core;
    exports dev.mcts.core.spi;
}
