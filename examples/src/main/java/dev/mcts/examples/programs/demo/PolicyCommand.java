package dev.mcts.examples.programs.demo;

import static dev.mcts.continuous.ContinuousPlanners.STATE_TREE;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.continuous.MemorySetup;
import dev.mcts.continuous.SavablePlanner;
import dev.mcts.core.Mcts;
import dev.mcts.examples.problems.Inventory;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.OutputFiles;
import dev.mcts.examples.programs.cli.SeededCommand;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Learns once and acts many times: one process writes the state tree's memory, and another decides from it alone. */
@Command(name = "policy", description = "Learns how to order stock and saves that, or acts from what was saved.")
public final class PolicyCommand extends SeededCommand {
    enum Task {
        LEARN,
        ACT
    }

    @Parameters(index = "0", paramLabel = "learn|act", description = "Whether to write the file or to read it.")
    private Task task = Task.ACT;

    @Parameters(index = "1", paramLabel = "FILE", description = "The saved memory.")
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    private Path file;

    @Option(names = "--simulations", paramLabel = "N", description = "Simulations to learn from.")
    private int simulations = 1_000;

    @Override
    protected void run() throws IOException {
        MemorySetup<Double, Double> setup =
                Mcts.builder().planner(STATE_TREE).seed(seed).problem(new Inventory());
        if (task == Task.LEARN) {
            learn(setup.buildSavable());
        } else {
            act(setup.load(file).build());
        }
    }

    private void learn(SavablePlanner<Double, Double> planner) throws IOException {
        OptionChecks.atLeast("--simulations", simulations, 1);
        OutputFiles.prepare(file);
        Decision<Double> decision = planner.search(0.0, Budget.simulations(simulations));
        planner.save(file);
        printf("Wrote %d states to %s%n", decision.nodes(), file);
    }

    private void act(Planner<Double, Double> planner) {
        printf("stock  order  value  the known best order%n");
        for (double stock : new double[] {0, 3, 6, 10, 20, 40, 80}) {
            // A budget of zero answers from memory, and never calls step.
            Decision<Double> decision = planner.search(stock, Budget.simulations(0));
            printf(
                    "%5.0f  %5.1f  %5.0f  %5.1f%n",
                    stock, decision.action(), decision.value(), Inventory.reorder(stock));
        }
    }
}
