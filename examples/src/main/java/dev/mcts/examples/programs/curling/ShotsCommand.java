package dev.mcts.examples.programs.curling;

import dev.mcts.curling.Curling;
import dev.mcts.curling.Position;
import dev.mcts.curling.ShotResult;
import dev.mcts.examples.programs.cli.BaseCommand;
import dev.mcts.examples.programs.cli.CsvTable;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Plays a table of exact shots. Nothing is printed unless every row is sound. */
@Command(name = "shots", description = "Plays noise-free shots from a table, and prints id, after, foul and score.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ShotsCommand extends BaseCommand {

    @Parameters(paramLabel = "FILE", description = "A table with the columns id, shot, vx, vy, turn and before.")
    Path file;

    @Override
    protected void run() throws IOException {
        var table = new StringBuilder("id\tafter\tfoul\tscore\n");
        ShotTable.read(file, row -> table.append(play(row)).append('\n'));
        out().append(table);
    }

    private static String play(ShotTable.Row row) {
        ShotResult result = Curling.STANDARD.execute(row.before(), row.shot());
        Position after = result.position();
        return String.join(
                "\t",
                CsvTable.text(row.id()),
                Notation.format(after.stones()),
                result.isFoul() ? "1" : "0",
                after.isOver() ? Integer.toString(after.score()) : Notation.NONE);
    }
}
