package dev.mcts.examples.programs.go;

import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.cli.OutputFiles;
import dev.mcts.examples.programs.cli.Progress;
import dev.mcts.go.Move;
import dev.mcts.go.Position;
import dev.mcts.go.Trainer;
import dev.mcts.go.Trainer.Prediction;
import dev.mcts.go.Weights;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Learns Go weights from SGF files, and reports how they predict games that they have not seen. */
@Command(
        name = "train",
        description = "Learns Go's playout weights and tree priors from SGF games.",
        sortOptions = false)
public final class TrainCommand implements Callable<Integer> {
    private static final int HOLD_OUT_ONE_IN = 10;
    private static final int MOST_SKIPS_SHOWN = 10;
    private static final int PERCENT = 100;

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "GAMES", description = "SGF files, or folders with them at any depth.")
    private List<Path> games = new ArrayList<>();

    @Option(
            names = "--test",
            paramLabel = "GAMES",
            description = "Games to measure prediction on (default: one in ten is held out).")
    private List<Path> testGames = new ArrayList<>();

    @Option(names = "--out", paramLabel = "FILE", description = "Where to write the weights (default: weights.txt).")
    private Path out = Path.of("weights.txt");

    @Option(
            names = "--positions",
            paramLabel = "N",
            description = "The most positions to learn from (default: 600000).")
    private @Nullable Integer positions;

    @Option(names = "--credit", paramLabel = "TEXT", description = "A line for the top of the file. May be repeated.")
    private List<String> credits = new ArrayList<>();

    private final Trainer trainer = new Trainer();
    private final GameFiles files = new GameFiles();
    private final Set<Long> seen = new HashSet<>();
    private int filesRead;
    private int learned;
    private int heldOut;
    private int repeated;

    @Override
    public Integer call() throws IOException {
        if (positions != null) {
            try {
                trainer.positions(positions);
            } catch (IllegalArgumentException outOfRange) {
                throw new BadInputException("--" + outOfRange.getMessage(), outOfRange);
            }
        }
        List<Path> trainingFiles = files.find(games);
        List<Path> testFiles = files.find(testGames);
        OutputFiles.prepare(out);
        checkNotReplaced(trainingFiles);
        checkNotReplaced(testFiles);
        read(trainingFiles, testFiles);
        PrintWriter report = spec.commandLine().getOut();
        reportGames(report);

        Weights weights = train();
        List<String> comment = new ArrayList<>(credits);
        comment.add("Learned from " + learned + " games.");
        OutputFiles.write(out, weights.toText(String.join("\n", comment)));
        report.println("Wrote " + out);
        reportPrediction(report, "Tree priors", trainer.testPriors(weights));
        reportPrediction(report, "Playouts", trainer.testPlayouts(weights));
        return 0;
    }

    private void checkNotReplaced(List<Path> paths) throws IOException {
        for (Path path : Files.exists(out) ? paths : List.<Path>of()) {
            if (Files.exists(path) && Files.isSameFile(path, out)) {
                throw new BadInputException("--out would replace the games in " + path);
            }
        }
    }

    // Test games come first, so that a copy of one among the others is not learned.
    private void read(List<Path> trainingFiles, List<Path> testFiles) {
        try (Bar bar = new Bar("reading", trainingFiles.size() + testFiles.size())) {
            read(testFiles, bar, this::holdOut);
            if (!testFiles.isEmpty() && heldOut == 0) {
                throw nothingUsable("--test has no usable game");
            }
            read(trainingFiles, bar, game -> {
                if (testFiles.isEmpty() && (learned + heldOut) % HOLD_OUT_ONE_IN == 1) {
                    holdOut(game);
                } else {
                    trainer.add(game);
                    learned++;
                }
            });
        }
        if (learned == 0) {
            throw nothingUsable("there is no game to learn from" + (repeated > 0 ? " beside those of --test" : ""));
        }
    }

    private void read(List<Path> paths, Bar bar, Consumer<Position> use) {
        for (Path path : paths) {
            files.read(path, game -> {
                if (seen.add(fingerprint(game))) {
                    use.accept(game);
                } else {
                    repeated++;
                }
            });
            filesRead++;
            if (learned > 0) {
                bar.stepTo(filesRead);
            }
        }
    }

    private BadInputException nothingUsable(String cause) {
        List<String> skipped = files.skipped();
        if (skipped.isEmpty()) {
            return new BadInputException(cause);
        }
        return new BadInputException(cause + "; skipped " + skipped.get(skipped.size() - 1)
                + (skipped.size() > 1 ? ", and " + (skipped.size() - 1) + " more" : ""));
    }

    private void holdOut(Position game) {
        trainer.holdOut(game);
        heldOut++;
    }

    private static long fingerprint(Position game) {
        long hash = 31L * game.start().hashCode() + game.size();
        for (Move move : game.moves()) {
            hash = Long.rotateLeft(hash * 0x9E3779B97F4A7C15L, 31)
                    + move.vertex().key();
        }
        return hash;
    }

    private Weights train() {
        try (Bar bar = new Bar("training", PERCENT)) {
            return trainer.train(share -> bar.stepTo(Math.round(PERCENT * share)));
        } catch (IllegalStateException cannot) {
            throw new BadInputException(String.valueOf(cannot.getMessage()), cannot);
        }
    }

    private void reportGames(PrintWriter report) {
        List<String> skipped = files.skipped();
        report.format(
                Locale.ROOT,
                "Games: %,d to learn from, %,d held out; skipped %,d unreadable and %,d repeated%n",
                learned,
                heldOut,
                skipped.size(),
                repeated);
        skipped.stream().limit(MOST_SKIPS_SHOWN).forEach(line -> report.println("  " + line));
        if (skipped.size() > MOST_SKIPS_SHOWN) {
            report.format(Locale.ROOT, "  and %,d more%n", skipped.size() - MOST_SKIPS_SHOWN);
        }
    }

    private static void reportPrediction(PrintWriter report, String subject, Prediction prediction) {
        if (prediction.moves() == 0) {
            report.println(subject + " were not tested, since no move was held out");
            return;
        }
        report.format(
                Locale.ROOT,
                "%s predict %.1f%% of %,d held-out moves, with mean log-likelihood %.3f%n",
                subject,
                100 * prediction.hitRate(),
                prediction.moves(),
                prediction.meanLogLikelihood());
    }

    /** A progress bar that appears with its first step, so that a refusal before then stands alone. */
    private final class Bar implements AutoCloseable {
        private final String task;
        private final int steps;
        private @Nullable Progress shown;

        Bar(String task, int steps) {
            this.task = task;
            this.steps = steps;
        }

        void stepTo(long step) {
            if (shown == null) {
                shown = new Progress(task, steps, spec.commandLine().getErr());
            }
            shown.stepTo(step);
        }

        @Override
        public void close() {
            if (shown != null) {
                shown.close();
            }
        }
    }
}
