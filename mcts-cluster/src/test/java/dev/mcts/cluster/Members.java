package dev.mcts.cluster;

import java.util.logging.Level;
import java.util.logging.Logger;

/** Members for tests, which keep their log to themselves. */
final class Members {
    /** Held, because the JDK forgets the level of a logger that nobody holds. */
    private static final Logger HAZELCAST = Logger.getLogger("com.hazelcast");

    private Members() {}

    static Cluster.Builder quiet(String name) {
        HAZELCAST.setLevel(Level.OFF);
        return Cluster.builder(name);
    }
}
