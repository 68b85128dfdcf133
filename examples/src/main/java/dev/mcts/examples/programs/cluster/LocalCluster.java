package dev.mcts.examples.programs.cluster;

import dev.mcts.cluster.Cluster;
import dev.mcts.examples.programs.cli.MemberOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** A member in this process and workers of one thread in others, all on loopback. They end when this process does. */
public final class LocalCluster implements AutoCloseable {
    private static final Duration LONGEST_START = Duration.ofMinutes(3);

    private final String name = "local-" + UUID.randomUUID();
    private final Path keyFile = temporaryKeyFile();
    private final Class<?> main;
    private final Cluster member;
    private final List<Process> workers = new ArrayList<>();

    /** Takes the class that runs the {@code worker} command. */
    public LocalCluster(Class<?> main) throws IOException {
        this.main = main;
        member = MemberOptions.quietMember(name).keyFile(keyFile).start();
    }

    /** Returns a place for a key that lasts as long as this process, so that a trial leaves nothing behind. */
    public static Path temporaryKeyFile() throws IOException {
        Path folder = Files.createTempDirectory("mcts-cluster");
        Path file = folder.resolve("cluster.key");
        folder.toFile().deleteOnExit();
        file.toFile().deleteOnExit();
        return file;
    }

    public Cluster member() {
        return member;
    }

    /** Starts workers, and waits until they have joined. */
    public void addWorkers(int count) throws IOException, InterruptedException {
        for (int started = 0; started < count; started++) {
            workers.add(new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-cp",
                            System.getProperty("java.class.path"),
                            main.getName(),
                            "worker",
                            "--port=0",
                            "--threads=1",
                            "--until-eof",
                            "--cluster=" + name,
                            "--key-file=" + keyFile,
                            "--join=" + member.address())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start());
        }
        if (!member.awaitWorkers(workers.size(), LONGEST_START)) {
            throw new IOException("only " + member.workers().size() + " of " + workers.size() + " workers started");
        }
    }

    /** Ends one worker without warning, as a power cut would. */
    void killWorker() {
        workers.remove(0).destroyForcibly();
    }

    @Override
    public void close() {
        member.close();
        workers.forEach(worker -> worker.destroyForcibly().onExit().join());
    }
}
