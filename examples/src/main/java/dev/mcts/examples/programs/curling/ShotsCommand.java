package dev.mcts.examples.programs.curling;

import dev.mcts.curling.Curling;
import dev.mcts.curling.Position;
import dev.mcts.curling.ShotResult;
import dev.mcts.examples.programs.cli.CsvTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Plays a table of exact shots. Nothing is printed unless every row is sound. */
@Command(name = "shots", description = "Plays noise-free shots from a table, and prints id, after, foul and score.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ShotsCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "A table with the columns id, shot, vx, vy, turn and before.")
    Path file;

    @Override
    public Integer call() throws IOException {
        var table = new StringBuilder("id\tafter\tfoul\tscore\n");
        ShotTable.read(file, row -> table.append(play(row)).append('\n'));
        spec.commandLine().getOut().append(table).flush();
        return 0;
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
