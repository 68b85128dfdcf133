package dev.mcts.examples.programs.cli;

import dev.mcts.cluster.Cluster;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that make a command a member of a cluster. */
public final class MemberOptions {
    private static final String PARALLELISM = "java.util.concurrent.ForkJoinPool.common.parallelism";

    @Option(
            names = "--join",
            paramLabel = "HOST:PORT",
            split = ",",
            description = "Joins the cluster of this worker. Of several, one that is running is enough.")
    private String @Nullable [] members;

    @Option(
            names = "--address",
            paramLabel = "HOST",
            description = "This machine's address in the cluster, if not 127.0.0.1. The port has no authentication: "
                    + "name only a private network or a tunnel.")
    private @Nullable String address;

    @Option(names = "--cluster", paramLabel = "NAME", description = "The cluster's name, if not mcts.")
    private @Nullable String name;

    /** Holds the logger, whose level the JDK would otherwise forget, and spares other commands from loading it. */
    private static final class Log {
        static final Logger HAZELCAST = Logger.getLogger("com.hazelcast");
    }

    /** Returns a builder for a member that keeps its log to itself. */
    public static Cluster.Builder quietMember(String name) {
        Log.HAZELCAST.setLevel(Level.OFF);
        if (Runtime.getRuntime().availableProcessors() <= 2) {
            // With a common pool of one thread, Hazelcast starts a thread for every reply.
            System.getProperties().putIfAbsent(PARALLELISM, "2");
        }
        return Cluster.builder(name);
    }

    /** Starts a member with these options and whatever else {@code more} sets. */
    public Cluster start(Consumer<Cluster.Builder> more) throws IOException {
        try {
            Cluster.Builder member = quietMember(name());
            if (address != null) {
                member.address(address);
            }
            more.accept(member.members(listed().toArray(String[]::new)));
            return member.start();
        } catch (IllegalArgumentException refused) {
            throw new BadInputException(String.valueOf(refused.getMessage()), refused);
        }
    }

    List<String> listed() {
        return members == null ? List.of() : List.of(members);
    }

    boolean isSet() {
        return members != null || address != null || name != null;
    }

    public String name() {
        return name == null ? "mcts" : name;
    }
}
