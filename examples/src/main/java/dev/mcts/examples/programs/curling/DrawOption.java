package dev.mcts.examples.programs.curling;

import dev.mcts.curling.Curling;
import dev.mcts.examples.programs.cli.OutputFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of the commands that can draw their shots. Without it, the methods do nothing. */
final class DrawOption {
    @Option(names = "--draw", paramLabel = "PNG", description = "Draws the sheet, with the stones and their paths.")
    @Nullable
    Path file;

    /** Fails before a long search if the picture could not be written after it. */
    void prepare() throws IOException {
        if (file != null) {
            OutputFiles.prepare(file);
        }
    }

    void write(Curling game, List<Delivery> deliveries) throws IOException {
        if (file != null) {
            OutputFiles.writePng(file, SheetPicture.of(game, deliveries));
        }
    }
}
