package dev.mcts.go.gtp;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs scripts in GNU Go's regression style. {@code #? [pattern]} judges the reply before it, {@code [!pattern]} must
 * not match, and {@code [?pattern]} is a failure. Other commands must succeed. Lists of vertices are sorted first.
 */
class GtpScriptsTest {
    private static final Pattern LISTS = Pattern.compile("list_stones|final_status_list|_handicap");

    static List<Path> scripts() throws Exception {
        try (Stream<Path> files = Files.walk(
                Path.of(GtpScriptsTest.class.getResource("01-ids.tst").toURI()).getParent())) {
            return files.filter(file -> file.toString().endsWith(".tst"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void getsTheExpectedReplies(Path file) throws Exception {
        String script =
                Files.readString(file).replace("{here}", file.getParent().toString());
        List<String> commands = new ArrayList<>();
        List<String> patterns = new ArrayList<>();
        for (String line : script.lines().toList()) {
            if (line.startsWith("#?")) {
                patterns.set(patterns.size() - 1, line.substring(line.indexOf('[') + 1, line.lastIndexOf(']')));
            } else if (!line.replaceAll("#.*", "").isBlank()) {
                commands.add(line.strip());
                patterns.add(".*");
            }
        }
        List<String> replies = Transcripts.replies(script, 300, ignored -> {});
        assertThat(replies).hasSameSizeAs(commands);
        for (int i = 0; i < commands.size(); i++) {
            check(commands.get(i), patterns.get(i), replies.get(i));
        }
    }

    private static void check(String command, String pattern, String reply) {
        List<String> words = new ArrayList<>(Arrays.asList(reply.split("\\s+")));
        assertThat(words.remove(0))
                .as(command)
                .isEqualTo((pattern.startsWith("?") ? "?" : "=") + command.replaceAll("\\D.*", ""));
        if (reply.startsWith("=") && LISTS.matcher(command).find()) {
            words.sort(comparing((String vertex) -> vertex.charAt(0))
                    .thenComparing(String::length)
                    .thenComparing(vertex -> vertex));
        }
        assertThat(String.join(" ", words).matches("(?i)" + pattern.replaceAll("^[?!]", "")))
                .as("%s gave %s, against [%s]", command, reply, pattern)
                .isNotEqualTo(pattern.startsWith("!"));
    }
}
