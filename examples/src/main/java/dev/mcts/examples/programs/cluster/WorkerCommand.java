package dev.mcts.examples.programs.cluster;

import dev.mcts.cluster.Cluster;
import dev.mcts.cluster.SearchWorker;
import dev.mcts.examples.problems.ConnectFourCodec;
import dev.mcts.examples.programs.cli.MemberOptions;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.go.GoSettings;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** One member of a cluster, which searches for others until it is stopped. */
@Command(
        name = "worker",
        description = "Searches for gtp and connect-four on other processes, which name it with --join.",
        showDefaultValues = true,
        sortOptions = false)
public final class WorkerCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Option(names = "--port", paramLabel = "N", description = "The port to listen on, or 0 for any free one.")
    private int port = 5_701;

    @Option(names = "--threads", paramLabel = "N", description = "Threads for each search.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    private final MemberOptions member = new MemberOptions();

    @Option(names = "--until-eof", description = "Stops when standard input ends, and so with the program that ran it.")
    private boolean untilEof;

    @Override
    public Integer call() throws IOException, InterruptedException {
        SearchWorker worker = SearchWorker.of(
                OptionChecks.between("--threads", threads, 1, 1_024),
                GoSettings.DEFAULT.definition(),
                ConnectFourCodec.DEFINITION);
        try (Cluster cluster = member.start(builder -> builder.port(port).serve(worker))) {
            spec.commandLine()
                    .getOut()
                    .println("Serving on " + cluster.address() + ". Workers in the cluster " + member.name() + ": "
                            + cluster.workers().size());
            if (untilEof) {
                System.in.transferTo(OutputStream.nullOutputStream());
            } else {
                new CountDownLatch(1).await();
            }
        }
        return 0;
    }
}
