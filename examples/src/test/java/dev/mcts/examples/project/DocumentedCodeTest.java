package dev.mcts.examples.project;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole programs in the README and the docs run, and print what is shown below them. */
class DocumentedCodeTest {
    private static final Pattern PROGRAM =
            Pattern.compile("```java\n(package .*?\n)```(?:\n\n```text\n(.*?)\n```)?", Pattern.DOTALL);
    private static final Pattern CLASS = Pattern.compile("class (\\w+)");

    private record Program(String name, String source, String output) {}

    @TempDir
    Path folder;

    @Test
    void theReadmeRunsOnTheModulePathWithOneDependency() throws Exception {
        List<Program> programs = programsIn("README.md");
        Path descriptor =
                Files.writeString(folder.resolve("module-info.java"), "module demo { requires dev.mcts.continuous; }");
        String modules = modulePath("mcts-api", "mcts-core", "mcts-continuous", "commons-rng");

        String path = compile(programs, "--module-path", modules, descriptor.toString()) + File.pathSeparator + modules;

        assertThat(programs).isNotEmpty();
        for (Program program : programs) {
            assertThat(Project.java("--module-path", path, "--module", "demo/demo." + program.name))
                    .isEqualToNormalizingNewlines(program.output + "\n");
        }
    }

    @Test
    void theClusterProgramRunsOnTheModulePath() throws Exception {
        Path descriptor =
                Files.writeString(folder.resolve("module-info.java"), "module demo { requires dev.mcts.cluster; }");
        String modules = modulePath("mcts-api", "mcts-core", "mcts-cluster", "commons-rng", "jgroups");

        Path classes = compile(programsIn("docs/parallel.md"), "--module-path", modules, descriptor.toString());

        assertThat(Project.java("--module-path", classes + File.pathSeparator + modules, "--module", "demo/demo.Nim"))
                .contains("Take 1", " simulations on 127.0.0.1:");
    }

    @Test
    void theTutorialRuns() throws Exception {
        List<Program> programs = programsIn("docs/tutorial.md");

        String path = compile(programs, "--class-path", Project.classPath()) + File.pathSeparator + Project.classPath();

        List<Program> runnable =
                programs.stream().filter(program -> program.output != null).toList();
        assertThat(runnable).isNotEmpty();
        for (Program program : runnable) {
            assertThat(Project.java("--class-path", path, "demo." + program.name))
                    .isEqualToNormalizingNewlines(program.output + "\n");
        }
    }

    private static String modulePath(String... words) {
        return Project.libraries(words).stream().map(Path::toString).collect(joining(File.pathSeparator));
    }

    private static List<Program> programsIn(String page) throws IOException {
        return PROGRAM.matcher(Files.readString(Project.ROOT.resolve(page)))
                .results()
                .map(block -> new Program(
                        CLASS.matcher(block.group(1))
                                .results()
                                .findFirst()
                                .orElseThrow()
                                .group(1),
                        block.group(1),
                        block.group(2)))
                .toList();
    }

    private Path compile(List<Program> programs, String... options) throws IOException {
        Path classes = folder.resolve("classes");
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-Werror", "-d", classes.toString()));
        arguments.addAll(List.of(options));
        for (Program program : programs) {
            arguments.add(Files.writeString(folder.resolve(program.name + ".java"), program.source)
                    .toString());
        }
        StringWriter messages = new StringWriter();
        PrintWriter writer = new PrintWriter(messages, true);
        int status =
                ToolProvider.findFirst("javac").orElseThrow().run(writer, writer, arguments.toArray(String[]::new));
        assertThat(status).as(messages.toString()).isZero();
        return classes;
    }
}
