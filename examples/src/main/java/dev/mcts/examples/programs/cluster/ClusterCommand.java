package dev.mcts.examples.programs.cluster;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.cluster.Cluster;
import dev.mcts.cluster.WorkerReport;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.WorkerOptions.Scheme;
import dev.mcts.examples.programs.go.GoSettings;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Both schemes on worker processes of this machine, and a search that outlives one of them. */
@Command(
        name = "cluster",
        description = "Starts workers on this machine, searches 9x9 Go by both schemes, and kills one in mid-search.",
        showDefaultValues = true,
        sortOptions = false)
public final class ClusterCommand implements Callable<Integer> {
    private static final Position START = Position.empty(9);

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Option(names = "--workers", paramLabel = "N", description = "Worker processes, each with one thread.")
    private int workers = 2;

    @Option(names = "--simulations", paramLabel = "N", description = "Simulations for each search.")
    private int simulations = 40_000;

    @Override
    public Integer call() throws IOException, InterruptedException {
        OptionChecks.between("--workers", workers, 1, 16);
        Budget budget = Budget.simulations(OptionChecks.atLeast("--simulations", simulations, 1_000));
        out().println("Starting worker processes on loopback: " + workers);
        try (LocalCluster cluster = new LocalCluster(spec.root().userObject().getClass())) {
            cluster.addWorkers(workers);
            print("Root search", planner(Scheme.ROOT, cluster.member()).search(START, budget));
            Planner<Position, Vertex> leaves = planner(Scheme.LEAVES, cluster.member());
            print("Leaf search", leaves.search(START, budget));

            leaves.reset();
            AtomicBoolean hasKilled = new AtomicBoolean();
            print("Leaf search, with a worker killed", leaves.search(START, budget, Duration.ofMillis(20), soFar -> {
                if (soFar.simulations() >= simulations / 4 && !hasKilled.getAndSet(true)) {
                    cluster.killWorker();
                }
            }));
        }
        return 0;
    }

    private static Planner<Position, Vertex> planner(Scheme scheme, Cluster cluster) {
        return GoSettings.DEFAULT
                .builder()
                .search(uct -> uct.stopEarly(false))
                .setup()
                .workers(scheme.on(cluster, GoSettings.DEFAULT.definition()))
                .build();
    }

    private void print(String title, Decision<Vertex> decision) {
        out().format(
                        Locale.ROOT,
                        "%n%s: %s, value %.3f, after %,d simulations%n%s%n",
                        title,
                        decision.action(),
                        decision.value(),
                        decision.simulations(),
                        decision.detail(WorkerReport.class).orElseThrow());
    }

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }
}
