package dev.mcts.examples.programs.learned;

import static dev.mcts.core.Planners.UCT;
import static dev.mcts.examples.programs.learned.ConnectFourGames.GAME;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import dev.mcts.core.Selections;
import dev.mcts.core.UctBuilder;
import dev.mcts.examples.problems.ConnectFourBoard;
import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.Progress;
import dev.mcts.examples.programs.cli.SeededCommand;
import dev.mcts.onnx.OnnxModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Compares the selection rules, each with its defaults, where the right answers are known. */
@Command(
        name = "selection-rules",
        description = "Prints each selection rule's share of correct moves on solved Connect Four positions.")
public final class SelectionRulesCommand extends SeededCommand {
    @Parameters(
            paramLabel = "FILE",
            description = "A tab-separated table of moves (the game so far, as 4453) and correct columns (as 3,5).")
    @SuppressWarnings("NullAway.Init")
    private Path file;

    @Option(names = "--simulations", split = ",", paramLabel = "N", description = "The budgets to compare at.")
    private List<Integer> budgets = List.of(16, 100, 1_000);

    @Option(names = "--repeats", paramLabel = "N", description = "Searches of each position.")
    private int repeats = 4;

    @Option(names = "--no-solver", description = "Proves nothing, so that the rules decide alone.")
    private boolean noSolver;

    @Option(
            names = "--train",
            paramLabel = "GAMES",
            description = "Adds the rules that use priors, guided by a linear model from this many games of self-play.")
    private int trainingGames;

    @Option(names = "--network", description = "Adds the rules that use priors, guided by the shipped network.")
    private boolean withNetwork;

    @Override
    protected void run() throws IOException {
        budgets.forEach(budget -> OptionChecks.atLeast("--simulations", budget, 0));
        OptionChecks.atLeast("--repeats", repeats, 1);
        OptionChecks.atLeast("--train", trainingGames, 0);
        List<SolvedPosition> all = SolvedPosition.read(file);
        List<SolvedPosition> positions =
                all.stream().filter(SolvedPosition::allowsMistake).toList();
        if (positions.isEmpty()) {
            throw new BadInputException(file + " has no position in which a move can be wrong");
        }
        SelfPlay selfPlay = train();

        printf(
                "Correct moves in the %,d of %,d positions that allow a mistake, %,d searches of each%n%n%-24s",
                positions.size(), all.size(), repeats, "Simulations");
        budgets.forEach(budget -> printf("%,9d", budget));
        out().println();
        measure("UCB1", uct().build(GAME), positions);
        measure("UCB1-Tuned", uct().selection(Selections.ucb1Tuned()).build(GAME), positions);
        measure("PUCT", puct().build(GAME), positions);
        measure("Gumbel", gumbel().build(GAME), positions);
        measure("Full Gumbel", fullGumbel().build(GAME), positions);
        if (trainingGames > 0) {
            measureGuided("model", selfPlay::guide, positions);
        }
        if (withNetwork) {
            try (OnnxModel<ConnectFourBoard, Integer> network = ConnectFourOnnx.load(null)) {
                measureGuided("network", builder -> ConnectFourGames.guide(builder, network), positions);
            }
        }
    }

    private SelfPlay train() {
        SelfPlay selfPlay = new SelfPlay(Budget.simulations(SelfPlay.USUAL_SIMULATIONS), seed);
        if (trainingGames > 0) {
            try (Progress progress = progress("self-play", trainingGames)) {
                for (int game = 0; game < trainingGames; game++) {
                    selfPlay.playAndLearn();
                    progress.step();
                }
            }
        }
        return selfPlay;
    }

    private void measureGuided(
            String model,
            Function<UctBuilder, Planner<ConnectFourBoard, Integer>> guide,
            List<SolvedPosition> positions) {
        measure("PUCT with " + model, guide.apply(puct()), positions);
        measure("Gumbel with " + model, guide.apply(gumbel()), positions);
        measure("Full Gumbel with " + model, guide.apply(fullGumbel()), positions);
    }

    private void measure(String name, Planner<ConnectFourBoard, Integer> planner, List<SolvedPosition> positions) {
        printf("%-24s", name);
        for (int budget : budgets) {
            double correct = 0;
            for (SolvedPosition position : positions) {
                for (int repeat = 0; repeat < repeats; repeat++) {
                    int column = planner.search(position.board(), Budget.simulations(budget))
                            .action();
                    correct += position.correct().contains(column) ? 1 : 0;
                }
            }
            printf("%8.1f%%", 100 * correct / positions.size() / repeats);
            out().flush();
        }
        out().println();
    }

    private UctBuilder uct() {
        return Mcts.builder().planner(UCT).solver(!noSolver).reuse(false).seed(seed);
    }

    private UctBuilder puct() {
        return uct().selection(Selections.puct());
    }

    private UctBuilder gumbel() {
        return uct().gumbel(ConnectFourBoard.COLUMNS, 0);
    }

    private UctBuilder fullGumbel() {
        return gumbel().selection(Selections.improvedPolicy());
    }
}
