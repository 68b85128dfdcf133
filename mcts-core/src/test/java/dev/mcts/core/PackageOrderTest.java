package dev.mcts.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The packages stand in the order of the table in docs/architecture.md, and none names one above it. */
class PackageOrderTest {
    private static final Path SOURCES = Path.of("src/main/java/dev/mcts/core");
    private static final Pattern ROW = Pattern.compile("(?m)^\\| `dev\\.mcts\\.core([a-z.]*)` \\|");
    private static final Pattern MENTION = Pattern.compile("dev\\.mcts\\.core([a-z.]*)\\.[A-Z]");

    @Test
    void noPackageImportsOneAboveIt() throws IOException {
        List<String> order = packages(ROW, Path.of("../docs/architecture.md"));
        List<Path> files;
        try (Stream<Path> all = Files.walk(SOURCES)) {
            files = all.filter(Files::isRegularFile).toList();
        }

        assertThat(files.stream().map(PackageOrderTest::packageOf).distinct())
                .containsExactlyInAnyOrderElementsOf(order);
        for (Path file : files) {
            assertThat(packages(MENTION, file))
                    .as("the packages that %s uses", file)
                    .isSubsetOf(order.subList(order.indexOf(packageOf(file)), order.size()));
        }
    }

    private static String packageOf(Path file) {
        return file.getParent()
                .toString()
                .substring(SOURCES.toString().length())
                .replaceAll("[/\\\\]", ".");
    }

    private static List<String> packages(Pattern pattern, Path file) throws IOException {
        return pattern.matcher(Files.readString(file))
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
