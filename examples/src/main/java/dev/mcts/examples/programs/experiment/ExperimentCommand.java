package dev.mcts.examples.programs.experiment;

import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.cli.BaseCommand;
import dev.mcts.examples.programs.tsumego.TsumegoExperimentCommand;
import picocli.CommandLine.Command;

/** The parent of the experiments. */
@Command(
        name = "experiment",
        description = "Measures planners side by side, and writes tables and charts.",
        subcommands = {
            TrapExperiment.class,
            TreasureExperiment.class,
            TargetsCommand.class,
            TsumegoExperimentCommand.class
        })
public final class ExperimentCommand extends BaseCommand {

    @Override
    protected void run() {
        throw new BadInputException(
                "name an experiment: " + String.join(", ", spec.subcommands().keySet()));
    }
}
