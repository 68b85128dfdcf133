package dev.mcts.examples.programs.demo;

import dev.mcts.api.Budget;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.SeededCommand;
import dev.mcts.examples.programs.cli.TreeOption;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that plays a problem with so many simulations a decision, and can show a search's tree. */
abstract class DemoCommand extends SeededCommand {
    @Option(names = "--simulations", paramLabel = "N", description = "Simulations for each decision.")
    private int simulations;

    @Mixin
    final TreeOption tree = new TreeOption();

    DemoCommand(int simulations) {
        this.simulations = simulations;
    }

    /** Checks the options above, and returns the budget of one decision. */
    final Budget budget() {
        Budget budget = Budget.simulations(OptionChecks.atLeast("--simulations", simulations, 1));
        tree.check();
        return budget;
    }
}
