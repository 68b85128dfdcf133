package dev.mcts.examples.programs.learned;

import static dev.mcts.core.Planners.UCT;
import static dev.mcts.examples.programs.learned.ConnectFourGames.GAME;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import dev.mcts.core.UctBuilder;
import dev.mcts.examples.problems.ConnectFourBoard;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.OutputFiles;
import dev.mcts.examples.programs.cli.Progress;
import dev.mcts.examples.programs.cli.SeededCommand;
import dev.mcts.onnx.OnnxModel;
import dev.mcts.onnx.SelfPlayWriter;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes self-play for {@code train_connect_four.py}. */
@Command(
        name = "record",
        description = "Writes games of self-play for NumPy: by plain UCT, or by a Gumbel search with a network.")
final class RecordCommand extends SeededCommand {
    /** Some weak moves, so that the network also sees the positions that a search must refute. */
    private static final double TEMPERATURE = 0.5;

    @Parameters(paramLabel = "FILE", description = "The .npy file to create.")
    @SuppressWarnings("NullAway.Init")
    private Path file;

    @Option(names = "--model", paramLabel = "FILE", description = "The .onnx file of a network to search with.")
    private @Nullable Path model;

    @Option(names = "--games", paramLabel = "N", description = "Games to play.")
    private int games = 5_000;

    @Option(
            names = "--simulations",
            paramLabel = "N",
            description = "Simulations for each move: 1,000, or 32 with a network.")
    private @Nullable Integer simulations;

    @Override
    protected void run() throws IOException {
        OptionChecks.atLeast("--games", games, 1);
        int usual = model == null ? 1_000 : 32;
        Budget budget =
                Budget.simulations(OptionChecks.atLeast("--simulations", simulations == null ? usual : simulations, 1));
        UctBuilder uct = Mcts.builder().planner(UCT).seed(seed);
        if (model == null) {
            record(uct.temperature(TEMPERATURE).build(GAME), budget);
        } else {
            try (OnnxModel<ConnectFourBoard, Integer> network = ConnectFourOnnx.load(model)) {
                record(ConnectFourGames.guide(uct.gumbel(ConnectFourBoard.COLUMNS, 1), network), budget);
            }
        }
    }

    private void record(Planner<ConnectFourBoard, Integer> planner, Budget budget) throws IOException {
        UniformRandomProvider rng = RandomSource.SFC_64.create(seed);
        try (SelfPlayWriter<ConnectFourBoard, Integer> writer =
                SelfPlayWriter.create(OutputFiles.prepare(file), ConnectFourOnnx.ENCODING)) {
            try (Progress progress = progress("self-play", games)) {
                for (int game = 0; game < games; game++) {
                    writer.playGame(GAME, ConnectFourGames.trainingOpening(rng), planner, budget);
                    progress.step();
                }
            }
            printf("Wrote %,d positions of %,d games to %s%n", writer.size(), games, file);
        }
    }
}
