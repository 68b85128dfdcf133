package dev.mcts.examples.programs.go;

import java.time.Duration;

/** A Go program as the referee sees it. */
@FunctionalInterface
interface GtpProgram {
    /** Sends a GTP command and returns the text of its successful reply. */
    String ask(String command, Duration patience) throws Fault, InterruptedException;
}
