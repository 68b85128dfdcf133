package dev.mcts.examples.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The checkout and its built modules, as a test in {@code examples} sees them. */
final class Project {
    static final Path ROOT = Path.of("").toAbsolutePath().getParent();

    private Project() {}

    static String classPath() {
        return System.getProperty("java.class.path");
    }

    /** Returns the entries of the class path whose names contain one of these words. */
    static List<Path> libraries(String... words) {
        return Arrays.stream(classPath().split(File.pathSeparator))
                .map(Path::of)
                .filter(entry -> Arrays.stream(words).anyMatch(name(entry)::contains))
                .toList();
    }

    /** Runs a new JVM and returns its standard output. */
    static String java(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("-XX:TieredStopAtLevel=1"); // A short run spends half its time in the optimising compiler.
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    /** A module is a jar once it is packaged, and before that a folder called {@code target/classes}. */
    private static String name(Path entry) {
        Path named = entry.endsWith("classes") ? entry.getParent().getParent() : entry;
        return named.getFileName().toString();
    }
}
