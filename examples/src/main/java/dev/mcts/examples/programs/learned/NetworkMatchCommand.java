package dev.mcts.examples.programs.learned;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import dev.mcts.core.Selections;
import dev.mcts.core.WinRate;
import dev.mcts.examples.problems.ConnectFourBoard;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.SeededCommand;
import dev.mcts.onnx.OnnxModel;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Measures PUCT with a network against plain UCT. */
@Command(name = "match", description = "Plays PUCT with a network against plain UCT, and prints its score.")
final class NetworkMatchCommand extends SeededCommand {
    @Option(names = "--model", paramLabel = "FILE", description = "An .onnx file, in place of the shipped network.")
    private @Nullable Path model;

    @Option(names = "--games", paramLabel = "N", description = "Games to play.")
    private int games = 200;

    @Option(names = "--simulations", paramLabel = "N", description = "The network's simulations for each move.")
    private int simulations = 100;

    @Option(names = "--opponent", paramLabel = "N", description = "Plain UCT's simulations for each move.")
    private int opponentSimulations = 1_000;

    @Override
    protected void run() throws IOException {
        games = OptionChecks.pairedGames("--games", games);
        Budget budget = Budget.simulations(OptionChecks.atLeast("--simulations", simulations, 1));
        OptionChecks.atLeast("--opponent", opponentSimulations, 1);
        try (OnnxModel<ConnectFourBoard, Integer> network = ConnectFourOnnx.load(model)) {
            Planner<ConnectFourBoard, Integer> planner = ConnectFourGames.guide(
                    Mcts.builder().planner(UCT).selection(Selections.puct()).seed(seed), network);
            WinRate score = ConnectFourGames.scoreAgainstUct(planner, budget, opponentSimulations, games, seed);
            printf(
                    "The network with %,d simulations a move against plain UCT with %,d. A draw counts half.%n"
                            + "Score in %,d games: %s%n",
                    simulations, opponentSimulations, games, score);
        }
    }
}
