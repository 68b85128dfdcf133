package dev.mcts.examples.programs.curling;

import picocli.CommandLine.Command;

/** {@code ./run curling}. */
@Command(
        name = "curling",
        description = "Simulates, advises and plays curling, as in Digital Curling 3.",
        subcommands = {ShotsCommand.class, AdviseCommand.class, CurlingMatchCommand.class, ClientCommand.class})
public final class CurlingCommand {}
