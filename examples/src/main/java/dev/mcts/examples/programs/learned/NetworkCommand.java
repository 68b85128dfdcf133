package dev.mcts.examples.programs.learned;

import picocli.CommandLine.Command;

/** The Java half of learning Connect Four with a network from PyTorch. */
@Command(
        name = "network",
        description = "Plays Connect Four with a network from PyTorch, and records games to train one.",
        subcommands = {NetworkMatchCommand.class, RecordCommand.class})
public final class NetworkCommand {}
