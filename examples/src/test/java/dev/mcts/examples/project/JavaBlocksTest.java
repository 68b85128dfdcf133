package dev.mcts.examples.project;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Every block of Java in the README and the docs compiles.
 *
 * <p>A block that begins with {@code package} or {@code import} is a whole file, and gets no help. Any other is a
 * fragment: members of a class if a line begins with {@code @}, {@code public}, {@code static} or {@code void}, and
 * otherwise statements. A fragment of {@code PAGE.md} has the imports of {@code src/test/docs/imports.java} and of
 * {@code src/test/docs/PAGE.java}. That file may also declare a class {@code Context}, whose members are the variables,
 * methods and types that the page takes for granted. Nothing is run, so a method there can be {@code native}.
 */
class JavaBlocksTest {
    private static final String CONTEXTS = "examples/src/test/docs";
    private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```java[^\n]*\n(.*?)^ *```");
    private static final Pattern WHOLE_FILE = Pattern.compile("\\s*(package|import) ");
    private static final Pattern MEMBER = Pattern.compile("(?m)^(@|public |static |void )");

    @TempDir
    Path folder;

    /** With {@code docs.root}, {@code .ci/compare-api} has it read the docs of another commit. */
    @Test
    void everyBlockCompiles() throws IOException {
        Path root = Path.of(System.getProperty("docs.root", Project.ROOT.toString()));

        assertThat(errorsIn(root)).as("see the Javadoc of JavaBlocksTest").isEmpty();
    }

    @Test
    void namesThePageAndLineOfEachFault() throws IOException {
        Path root = Files.createDirectories(folder.resolve("root/docs")).getParent();
        Files.writeString(root.resolve("README.md"), "```java\npackage demo;\nclass Whole { List<?> list; }\n```\n");
        Files.writeString(root.resolve("docs/new.md"), """
                ```java
                int fine = 1;
                ```
                1. In a list:
                   ```java
                   int wrong = "one";
                   ```
                ```java
                void member() { missing(); }
                ```
                """);

        assertThat(errorsIn(root))
                .map(error -> error.substring(0, error.indexOf(' ')))
                .containsExactlyInAnyOrder("README.md:3:", "docs/new.md:6:", "docs/new.md:9:");
    }

    private List<String> errorsIn(Path root) throws IOException {
        List<Source> sources = new ArrayList<>(sourcesOf(root, root.resolve("README.md")));
        try (Stream<Path> files = Files.walk(root.resolve("docs"))) {
            for (Path page :
                    files.filter(file -> file.toString().endsWith(".md")).toList()) {
                sources.addAll(sourcesOf(root, page));
            }
        }
        // The examples that a page uses are those of the same commit.
        String examples = root.resolve("examples/src/main/java").toString();
        List<String> options = List.of(
                "-proc:none",
                "-Xprefer:source",
                "-sourcepath",
                examples,
                "-cp",
                Project.classPath(),
                "-d",
                "" + folder);
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, messages, options, null, sources)
                .call();
        return messages.getDiagnostics().stream()
                .filter(message -> message.getKind() == Diagnostic.Kind.ERROR)
                .map(error ->
                        (error.getSource() == null ? "" : error.getSource().getName()) + ":" + error.getLineNumber()
                                + ": " + error.getMessage(Locale.ROOT))
                .toList();
    }

    /** Each page gets a package of its own, and each block stays on the lines that it has in the page. */
    private static List<Source> sourcesOf(Path root, Path page) throws IOException {
        String name = page.getFileName().toString().replace(".md", "");
        String contextFile = CONTEXTS + "/" + name + ".java";
        String context = readIfPresent(root.resolve(contextFile));
        String inPackage = "package page_" + name.replaceAll("\\W", "_") + ";";
        String header = inPackage + importsOf(readIfPresent(root.resolve(CONTEXTS + "/imports.java")));
        String parent = context.contains("class Context") ? "Context" : "Object";
        List<Source> sources = new ArrayList<>(List.of(new Source(contextFile, header + context)));

        String text = Files.readString(page);
        for (MatchResult block : BLOCK.matcher(text).results().toList()) {
            int linesAbove = (int) text.substring(0, block.start(1)).lines().count();
            String code = "\n".repeat(linesAbove) + block.group(1);
            String members = MEMBER.matcher(code).find() ? code : "void run() throws Exception {" + code + "}";
            String java = WHOLE_FILE.matcher(code).lookingAt()
                    ? inPackage + code.replaceFirst("(?m)^ *package .*", "")
                    : "%s%s abstract class Block%d extends %s {%s}"
                            .formatted(header, importsOf(context), linesAbove, parent, members);
            sources.add(new Source(root.relativize(page).toString().replace('\\', '/'), java));
        }
        return sources;
    }

    private static String importsOf(String java) {
        return java.lines().filter(line -> line.startsWith("import ")).collect(joining());
    }

    private static String readIfPresent(Path file) throws IOException {
        return Files.exists(file) ? Files.readString(file) : "";
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String java;

        Source(String file, String java) {
            super(URI.create(file), Kind.SOURCE);
            this.java = java;
        }

        @Override
        public String getCharContent(boolean ignoreEncodingErrors) {
            return java;
        }

        /** A public class need not be named after its page. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }
}
