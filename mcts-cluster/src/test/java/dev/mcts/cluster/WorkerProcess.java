package dev.mcts.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;

/** A worker of {@link Counting} in a JVM of its own. It prints its address, answers questions, and ends with its input. */
final class WorkerProcess implements AutoCloseable {
    private final Process process;
    private final BufferedReader output;
    private String address;

    WorkerProcess(String clusterName, String member, long rolloutNanos) throws IOException {
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-Xmx256m",
                        "-Djava.util.concurrent.ForkJoinPool.common.parallelism=2",
                        "-cp",
                        System.getProperty("java.class.path"),
                        WorkerProcess.class.getName(),
                        clusterName,
                        member,
                        Long.toString(rolloutNanos))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        output = process.inputReader(UTF_8);
    }

    public static void main(String[] args) throws IOException {
        Logger.getLogger("").setLevel(Level.SEVERE);
        Counting game = new Counting(Long.parseLong(args[2]));
        try (Cluster member = Cluster.builder(args[0])
                .members(args[1])
                .serve(SearchWorker.of(2, game.definition()))
                .start()) {
            System.out.println(member.address());
            new BufferedReader(new InputStreamReader(System.in, UTF_8))
                    .lines()
                    .forEach(root -> System.out.println(game.rollouts.get(Integer.parseInt(root))));
        }
    }

    /** Waits until it has joined, and returns its name in the cluster. */
    String name(Cluster cluster) throws IOException, InterruptedException {
        address = address == null ? output.readLine() : address;
        while (process.isAlive()) {
            for (String worker : cluster.workers()) {
                if (worker.startsWith(address + "/")) {
                    return worker;
                }
            }
            Thread.sleep(10);
        }
        throw new AssertionError("the worker ended with status " + process.exitValue());
    }

    /** Returns how many rollouts it has really played below one of the roots. */
    long rollouts(int root) throws IOException {
        process.outputWriter(UTF_8).append(root + "\n").flush();
        return Long.parseLong(output.readLine());
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
