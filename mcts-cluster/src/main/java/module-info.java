import org.jspecify.annotations.NullMarked;

/** Carries searches between machines, on embedded Hazelcast members. */
@NullMarked
@SuppressWarnings("requires-automatic") // Hazelcast names its module in its manifest.
module dev.mcts.cluster {
    requires transitive dev.mcts.core;
    requires com.hazelcast.core;
    // Hazelcast has no descriptor of its own to ask for these.
    requires java.se;
    requires jdk.unsupported;
    requires org.apache.commons.rng.simple;
    requires static org.jspecify;

    exports dev.mcts.cluster;
    exports dev.mcts.cluster.spi;
}
