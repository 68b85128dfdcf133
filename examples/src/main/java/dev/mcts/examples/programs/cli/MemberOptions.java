package dev.mcts.examples.programs.cli;

import dev.mcts.cluster.Cluster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that make a command a member of a cluster. */
public final class MemberOptions {
    @Option(
            names = "--join",
            paramLabel = "HOST:PORT",
            split = ",",
            description = "Joins the cluster of this worker. Of several, one that is running is enough.")
    private String @Nullable [] members;

    @Option(
            names = "--address",
            paramLabel = "HOST",
            description = "This machine's address in the cluster, if not 127.0.0.1.")
    private @Nullable String address;

    @Option(names = "--cluster", paramLabel = "NAME", description = "The cluster's name, if not mcts.")
    private @Nullable String name;

    @Option(
            names = "--key-file",
            paramLabel = "FILE",
            description = "The key that the cluster's members share, if not ~/.config/mcts/cluster.key. "
                    + "The first member creates it; copy it to every other machine.")
    private @Nullable Path keyFile;

    /** Holds the loggers, whose levels the JDK would otherwise forget, and spares other commands from loading them. */
    private static final class Log {
        static final List<Logger> JGROUPS =
                List.of(Logger.getLogger("org.jgroups"), Logger.getLogger("dev.mcts.cluster.internal"));
    }

    /** Returns a builder for a member that logs nothing but a peer with another key. */
    public static Cluster.Builder quietMember(String name) {
        Log.JGROUPS.forEach(logger -> logger.setLevel(Level.OFF));
        return Cluster.builder(name);
    }

    /** Starts a member with these options and whatever else {@code more} sets. */
    public Cluster start(Consumer<Cluster.Builder> more) throws IOException {
        try {
            Cluster.Builder member = quietMember(name());
            if (address != null) {
                member.address(address);
            }
            if (keyFile != null) {
                member.keyFile(keyFile);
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
        return members != null || address != null || name != null || keyFile != null;
    }

    public String name() {
        return name == null ? "mcts" : name;
    }
}
