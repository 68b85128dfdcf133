package dev.mcts.examples.programs.cli;

import picocli.CommandLine.Option;

/** A command whose results a seed repeats. */
public abstract class SeededCommand extends BaseCommand {
    @Option(names = "--seed", paramLabel = "N", description = "The seed of all chance.")
    protected long seed = 1;
}
