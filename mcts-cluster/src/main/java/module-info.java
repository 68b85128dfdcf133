import org.jspecify.annotations.NullMarked;

/** Carries searches between machines, on embedded JGroups members that speak mutual TLS. */
@NullMarked
@SuppressWarnings("requires-automatic") // JGroups names its module in its manifest.
module dev.mcts.cluster {
    requires transitive dev.mcts.core;
    requires java.logging;
    requires org.jgroups;
    // JGroups has no descriptor of its own to ask for these.
    requires java.management;
    requires java.xml;
    requires org.apache.commons.rng.simple;
    requires static org.jspecify;

    exports dev.mcts.cluster;
    exports dev.mcts.cluster.spi;
}
