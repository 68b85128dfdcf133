package dev.mcts.examples.programs.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mcts.examples.Main;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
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
    @DisabledOnOs(OS.WINDOWS)
    void keepsPermissionsAndLinks(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("private.sgf"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("link.sgf"), file);
        for (String permissions : List.of("rw-------", "rw-rw-r--")) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
            OutputFiles.write(link, permissions);

            assertThat(link).isSymbolicLink();
            assertThat(file).hasContent(permissions);
            assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString(permissions));
        }
    }

    @Test
    void aCommandFailsIfItsOutputIsLost() throws IOException {
        Writer full = Writer.nullWriter();
        full.close();
        StringWriter err = new StringWriter();

        assertThat(Main.commandLine()
                        .setOut(new PrintWriter(full))
                        .setErr(new PrintWriter(err))
                        .execute("--help"))
                .isEqualTo(2);
        assertThat(err.toString()).contains("standard output could not be written");
    }

    @Test
    void refusesToReplaceAFolder(@TempDir Path folder) {
        assertThatThrownBy(() -> OutputFiles.write(folder, "text")).isInstanceOf(BadInputException.class);
        assertThat(folder).isEmptyDirectory();
    }
}
