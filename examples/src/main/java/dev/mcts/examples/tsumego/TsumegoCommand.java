package dev.mcts.examples.tsumego;

import picocli.CommandLine.Command;

@Command(name = "tsumego")
public final class TsumegoCommand {}
