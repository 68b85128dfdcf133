package dev.mcts.examples.programs.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFilesTest {
    @Test
    void createsFoldersAndReplacesTheFileLeavingNoDraft(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("new/table.csv");
        OutputFiles.write(file, "old");
        OutputFiles.write(file, "new");

        assertThat(file).hasContent("new");
        assertThat(file.getParent().toFile().list()).containsExactly("table.csv");
    }

    @Test
    void refusesToReplaceAFolder(@TempDir Path folder) {
        assertThatThrownBy(() -> OutputFiles.write(folder, "text")).isInstanceOf(BadInputException.class);
        assertThat(folder).isEmptyDirectory();
    }
}
