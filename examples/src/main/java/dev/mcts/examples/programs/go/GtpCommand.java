package dev.mcts.examples.programs.go;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mcts.api.Budget;
import dev.mcts.core.UctSetup;
import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.TreeOption;
import dev.mcts.examples.programs.cli.WorkerOptions;
import dev.mcts.go.Go;
import dev.mcts.go.GoPlayer;
import dev.mcts.go.Knowledge;
import dev.mcts.go.Playouts;
import dev.mcts.go.Position;
import dev.mcts.go.RuleSet;
import dev.mcts.go.Vertex;
import dev.mcts.go.Weights;
import dev.mcts.go.gtp.GtpEngine;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The Go engine on standard input and output. */
@Command(
        name = "gtp",
        description = "Plays Go over the Go Text Protocol, for Sabaki, GoGui or a match.",
        sortOptions = false)
public final class GtpCommand implements Callable<Integer> {
    /** The priors and variations that lz-analyze reports come from a view of the tree. */
    private static final int ANALYSIS_NODES = 200;

    @Option(
            names = "--playouts",
            paramLabel = "N",
            description = "The most playouts for a move (default: 10000, unless there is a clock or --seconds).")
    @Nullable
    Integer playouts;

    @Option(names = "--seconds", paramLabel = "S", description = "The most time for a move.")
    @Nullable
    Double seconds;

    @Option(names = "--threads", paramLabel = "N", description = "Threads that search (default: 1).")
    int threads = 1;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of all chance (default: a random one).")
    long seed = ThreadLocalRandom.current().nextLong();

    @Option(names = "--policy", paramLabel = "NAME", description = "The playouts: ${COMPLETION-CANDIDATES}.")
    @Nullable
    Playouts policy;

    @Option(names = "--priors", paramLabel = "NAME", description = "The priors of the tree: ${COMPLETION-CANDIDATES}.")
    @Nullable
    Knowledge priors;

    @Option(
            names = "--weights",
            paramLabel = "FILE",
            description = "Weights from `train` (default: the built-in ones).")
    @Nullable
    Path weights;

    @Option(
            names = "--rules",
            paramLabel = "NAME",
            description =
                    "chinese (the default), japanese, aga or new-zealand, unless the GUI or the record names others.")
    String rules = "chinese";

    @Option(names = "--no-rave", description = "Searches by plain UCT.")
    boolean noRave;

    @Option(names = "--friendly", description = "Passes without capturing dead stones, as people do.")
    boolean friendly;

    @Option(names = "--no-resign", description = "Plays every game to its end.")
    boolean noResign;

    @Option(
            names = "--lag",
            paramLabel = "S",
            description = "Seconds of each move left for the network (default: 0.2).")
    double lag = 0.2;

    @Mixin
    final TreeOption tree = new TreeOption();

    @Mixin
    final WorkerOptions workers = new WorkerOptions();

    @Override
    public Integer call() throws IOException {
        try (workers) {
            // Unlike System.out, this stream reports a GUI that has gone away.
            engine().serve(
                            new InputStreamReader(System.in, UTF_8),
                            new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8));
        }
        return 0;
    }

    private GtpEngine engine() throws IOException {
        GtpEngine engine = new GtpEngine(player().friendly(friendly).resigns(!noResign))
                .rules(RuleSet.named(rules)
                        .orElseThrow(() -> new BadInputException(
                                "--rules must be chinese, japanese, aga or new-zealand, but was " + rules)))
                .lag(Duration.ofMillis(Math.round(1000 * OptionChecks.between("--lag", lag, 0, 3600))));
        if (playouts == null && seconds == null) {
            return engine;
        }
        Budget budget = Budget.simulations(
                playouts == null ? Budget.UNLIMITED : OptionChecks.atLeast("--playouts", playouts, 0));
        return engine.budget(
                seconds == null ? budget : budget.or(Budget.time(OptionChecks.seconds("--seconds", seconds))));
    }

    private static Weights readWeights(Path file) throws FileSystemException {
        try {
            return Weights.read(file);
        } catch (FileSystemException named) {
            throw named;
        } catch (IOException | IllegalArgumentException unusable) {
            throw new BadInputException(file + ": " + unusable.getMessage(), unusable);
        }
    }

    GoPlayer player() throws IOException {
        OptionChecks.between("--threads", threads, 1, 1024);
        tree.check();
        int nodes = tree.isSet() ? tree.nodes() : ANALYSIS_NODES;
        GoSettings style = new GoSettings(policy, priors, !noRave);
        Go go = style.builder().seed(seed).threads(threads).search(uct -> uct.treeView(nodes));
        if (weights != null) {
            if (workers.joins()) {
                throw new BadInputException("--weights cannot be combined with --join: workers use the built-in ones");
            }
            go.weights(readWeights(weights));
        }
        UctSetup<Position, Vertex> setup = workers.apply(go.setup(), style.definition(), threads);
        return new GoPlayer(() -> tree.saving(setup.build()));
    }
}
