package dev.mcts.examples.go;

import picocli.CommandLine.Command;

@Command(name = "gtp")
public final class GtpCommand {}
