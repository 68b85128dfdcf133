package dev.mcts.examples.programs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.examples.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TreeOptionTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "trap --episodes 2",
                "connect-four --advise",
                "connect-four --human none",
                "pig --goal 10 --games 2",
                "reversi --games 1",
                "battery --planner uct",
                "battery --planner dpw",
                "battery",
                "treasure --size 3",
                "darts",
                "curling advise --shot 15",
                "curling advise --shot 15 --player kr-uct",
                "curling advise --shot 15 --player policy",
                "self-play --games 1 --test-games 1 --opponent 1"
            })
    void writesTheTreeAndChangesNoResult(String command) {
        Path file = folder.resolve("new folder/tree.html");
        String line = command + " --simulations 9 --tree-nodes 20";

        String output = Run.output(withTree(line, file));

        assertThat(file).content().startsWith("<!DOCTYPE html>").contains("\"parent\":0");
        if (!command.startsWith("trap")) { // Its table has timings.
            assertThat(output).isEqualTo(Run.output(line.split(" ")));
        }
    }

    @Test
    void theExtensionPicksTheFormatAndTheSizeIsKept() {
        Path file = folder.resolve("TREE.DOT");

        Run.output(withTree("connect-four --advise --simulations 100 --tree-nodes 12", file));

        assertThat(file).content().startsWith("digraph").contains("  n11 [").doesNotContain("  n12 [");
    }

    @Test
    void anEpisodeRefusesToChooseAmongSearches() {
        Path file = folder.resolve("tree.html");

        assertThat(Run.refusal(withTree("battery --planner uct,dpw", file))).contains("one planner");
        assertThat(Run.refusal(withTree("battery --compare 5", file))).contains("--compare");
        assertThat(file).doesNotExist();
    }

    @Test
    void aRefusalLeavesTheFileAlone() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");
        Path page = Files.writeString(folder.resolve("page.html"), "mine");

        assertThat(Run.refusal(withTree("trap", notes))).contains("--tree must end in .html or .dot");
        assertThat(Run.refusal(withTree("trap --tree-nodes 0", page))).contains("--tree-nodes must be from 1");
        assertThat(notes).hasContent("mine");
        assertThat(page).hasContent("mine");
    }

    private static String[] withTree(String line, Path file) {
        return Stream.concat(Stream.of(line.split(" ")), Stream.of("--tree", file.toString()))
                .toArray(String[]::new);
    }
}
