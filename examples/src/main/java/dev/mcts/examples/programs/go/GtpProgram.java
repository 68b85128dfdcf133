package dev.mcts.examples.go;

import java.time.Duration;

/** A Go program as the referee sees it. */
@FunctionalInterface
interface Program {
    /** Sends a GTP command and returns the text of its successful reply. */
    String ask(String command, Duration patience) throws Fault, InterruptedException;
}
