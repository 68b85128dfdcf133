package dev.mcts.examples.programs.curling;

import picocli.CommandLine.Option;

/** The option of the commands that have one player. */
final class PlayerOption {
    @Option(names = "--player", paramLabel = "NAME", description = "One of ${COMPLETION-CANDIDATES}.")
    Player chosen = Player.STATE_TREE;
}
