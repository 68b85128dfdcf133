package dev.mcts.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * A worker of {@link Counting} in a JVM of its own. It prints its address or why it cannot start, answers questions, and
 * ends with its input.
 */
final class WorkerProcess implements AutoCloseable {
    /** JGroups reads these from system properties and from the environment. A member must heed none. */
    private static final Map<String, String> OVERRIDES = Map.of(
            "jgroups.bind_addr", "127.0.0.2",
            "jgroups.bind_port", "1",
            "jgroups.external_addr", "127.0.0.2",
            "jgroups.external_port", "1",
            "jgroups.tcp.client_bind_addr", "127.0.0.2",
            "jgroups.tcpping.initial_hosts", "127.0.0.2[1]");

    private static final String CONTACTS = "contacts";

    private final Process process;
    private final BufferedReader output;
    private String firstLine;

    /** Every {@code Socket} asks the default selector before it connects, so this sees failed attempts too. */
    private static final class Contacts extends ProxySelector {
        final Set<String> addresses = ConcurrentHashMap.newKeySet();

        @Override
        public List<Proxy> select(URI target) {
            addresses.add(target.getAuthority());
            return List.of(Proxy.NO_PROXY);
        }

        @Override
        public void connectFailed(URI target, SocketAddress proxy, IOException failure) {}
    }

    WorkerProcess(String clusterName, Path key, int port, long rolloutNanos, String... members) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path")));
        OVERRIDES.forEach((name, value) -> command.add("-D" + name + "=" + value));
        command.addAll(List.of(
                WorkerProcess.class.getName(),
                clusterName,
                key.toString(),
                Integer.toString(port),
                Long.toString(rolloutNanos)));
        command.addAll(List.of(members));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().putAll(OVERRIDES);
        process = builder.start();
        output = process.inputReader(UTF_8);
    }

    public static void main(String[] args) {
        Logger.getLogger("").setLevel(Level.OFF);
        Contacts contacts = new Contacts();
        ProxySelector.setDefault(contacts);
        Counting game = new Counting(Long.parseLong(args[3]));
        try (Cluster member = Cluster.builder(args[0])
                .keyFile(Path.of(args[1]))
                .port(Integer.parseInt(args[2]))
                .members(Arrays.copyOfRange(args, 4, args.length))
                .serve(SearchWorker.of(2, game.definition()))
                .start()) {
            System.out.println(member.address());
            new BufferedReader(new InputStreamReader(System.in, UTF_8))
                    .lines()
                    .map(question -> question.equals(CONTACTS)
                            ? String.join(" ", contacts.addresses)
                            : Long.toString(game.rollouts.get(Integer.parseInt(question))))
                    .forEach(System.out::println);
        } catch (IOException failure) {
            System.out.println(failure.getMessage());
        }
    }

    /** Waits until it has started, and returns its address or its error. */
    String firstLine() throws IOException {
        firstLine = firstLine == null ? output.readLine() : firstLine;
        return firstLine;
    }

    /** Waits until it has joined, and returns its name in the cluster. */
    String name(Cluster cluster) throws IOException, InterruptedException {
        String address = firstLine();
        while (process.isAlive()) {
            for (String worker : cluster.workers()) {
                if (worker.startsWith(address + "/")) {
                    return worker;
                }
            }
            Thread.sleep(10);
        }
        throw new AssertionError("the worker ended with status " + process.exitValue() + ": " + address);
    }

    /** Returns how many rollouts it has really played below one of the roots. */
    long rollouts(int root) throws IOException {
        return Long.parseLong(ask(Integer.toString(root)));
    }

    /** Returns every address that it has tried to connect to. */
    List<String> contacts() throws IOException {
        return List.of(ask(CONTACTS).split(" "));
    }

    long pid() {
        return process.pid();
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }

    private String ask(String question) throws IOException {
        firstLine();
        process.outputWriter(UTF_8).append(question + "\n").flush();
        return output.readLine();
    }
}
