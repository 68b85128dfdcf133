package dev.mcts.examples.reversi;

import picocli.CommandLine.Command;

@Command(name = "reversi")
public final class ReversiCommand {}
