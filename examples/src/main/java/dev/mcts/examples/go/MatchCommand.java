package dev.mcts.examples.go;

import picocli.CommandLine.Command;

@Command(name = "match")
public final class MatchCommand {}
