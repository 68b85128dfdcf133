package dev.mcts.examples.programs.cli;

import static java.util.Objects.requireNonNullElse;

import dev.mcts.cluster.Cluster;
import dev.mcts.cluster.ProblemDefinition;
import dev.mcts.cluster.Workers;
import dev.mcts.core.UctSetup;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that move a command's search to workers. Without {@code --join} they do nothing and open no port. */
public final class WorkerOptions implements AutoCloseable {
    /** How workers share a search. */
    public enum Scheme {
        ROOT,
        LEAVES;

        public <S, A> Workers<S, A> on(Cluster cluster, ProblemDefinition<S, A> definition) {
            return this == ROOT ? Workers.root(cluster, definition) : Workers.leaves(cluster, definition);
        }
    }

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Mixin
    private final MemberOptions member = new MemberOptions();

    @Option(
            names = "--scheme",
            paramLabel = "NAME",
            description = "How the workers of --join share a search: ROOT, unless this says LEAVES.")
    private @Nullable Scheme scheme;

    private @Nullable Cluster cluster;

    /** Returns whether any workers are named. */
    public boolean joins() {
        return !member.listed().isEmpty();
    }

    /** Makes a setup search on the workers, if any are named. Close this when done with its planners. */
    public <S, A> UctSetup<S, A> apply(UctSetup<S, A> setup, ProblemDefinition<S, A> definition, int threads)
            throws IOException {
        if (!joins()) {
            if (scheme != null || member.isSet()) {
                throw new BadInputException("--scheme, --address, --cluster and --key-file need --join");
            }
            return setup;
        } else if (threads > 1) {
            throw new BadInputException("--threads cannot be combined with --join: give the threads to the workers");
        }
        cluster = member.start(builder -> {});
        announce(cluster.workers());
        return setup.workers(requireNonNullElse(scheme, Scheme.ROOT).on(cluster, definition));
    }

    @Override
    public void close() {
        if (cluster != null) {
            cluster.close();
        }
    }

    private void announce(List<String> workers) {
        if (workers.isEmpty()) {
            throw new BadInputException("--join: no worker of the cluster " + member.name() + " answers at "
                    + String.join(" or ", member.listed()) + "; start one with ./run worker");
        }
        String hint =
                workers.size() < member.listed().size() ? ". The other workers are down, or did not --join these." : "";
        spec.commandLine().getErr().println("Searching on " + String.join(", ", workers) + hint);
    }
}
