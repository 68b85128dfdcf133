package dev.mcts.examples.experiment;

import dev.mcts.examples.tsumego.TsumegoExperimentCommand;
import picocli.CommandLine.Command;

@Command(name = "experiment", subcommands = TsumegoExperimentCommand.class)
public final class ExperimentCommand {}
