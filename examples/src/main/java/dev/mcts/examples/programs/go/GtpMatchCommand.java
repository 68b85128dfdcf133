package dev.mcts.examples.programs.go;

import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.OutputFiles;
import dev.mcts.examples.programs.cli.Progress;
import dev.mcts.examples.programs.go.Referee.Outcome;
import dev.mcts.go.Color;
import dev.mcts.go.Move;
import dev.mcts.go.Position;
import dev.mcts.go.sgf.Sgf;
import dev.mcts.go.sgf.SgfNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A match between two GTP programs. */
@Command(
        name = "match",
        description = {
            "Plays two Go programs against each other, with alternating colours.",
            "Games are scored with every stone alive. A command that holds {seed} is started for each game, with the"
                    + " game's seed in that place; any other is started once."
        },
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class GtpMatchCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "FIRST", description = "The command of the program that starts as Black.")
    String first;

    @Parameters(index = "1", paramLabel = "SECOND", description = "The command of its opponent.")
    String second;

    @Option(names = "--games", paramLabel = "N", description = "Games to play (default: 10).")
    int games = 10;

    @Option(names = "--size", paramLabel = "N", description = "The side of the board (default: 9).")
    int size = 9;

    @Option(names = "--komi", paramLabel = "K", description = "White's komi (default: 7.5).")
    double komi = 7.5;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The seed of the first game; each game adds 1 (default: 1).")
    int seed = 1;

    @Option(names = "--time", paramLabel = "S", description = "Each player's seconds for a game (default: no clock).")
    @Nullable
    Integer time;

    @Option(
            names = "--patience",
            paramLabel = "S",
            description = "The longest wait for a reply that no clock limits (default: 600).")
    double patience = 600;

    @Option(
            names = "--out",
            paramLabel = "FOLDER",
            description = "For the SGF records and the programs' standard error (default: a new results/match-N).")
    @Nullable
    Path out;

    @Override
    public Integer call() throws IOException, InterruptedException {
        OptionChecks.between("--games", games, 1, 100_000);
        Referee referee = new Referee(
                Position.empty(OptionChecks.between("--size", size, Position.MIN_SIZE, Position.MAX_SIZE))
                        .withKomi(OptionChecks.between("--komi", komi, -1000, 1000)),
                time == null ? null : Duration.ofSeconds(OptionChecks.atLeast("--time", time, 1)),
                OptionChecks.seconds("--patience", patience),
                System::nanoTime);
        List.of(first, second).forEach(GtpProcess::words);
        Path folder = prepareFolder();
        Set<List<Move>> distinct = new HashSet<>();
        PrintWriter report = spec.commandLine().getOut();
        try (MatchPlayer one = new MatchPlayer(first, folder.resolve("first.log"));
                MatchPlayer other = new MatchPlayer(second, folder.resolve("second.log"))) {
            tryOut(one, referee, folder);
            tryOut(other, referee, folder);
            try (Progress progress =
                    new Progress("match", games, spec.commandLine().getErr())) {
                for (int game = 0; game < games; game++) {
                    List<MatchPlayer> seats = game % 2 == 0 ? List.of(one, other) : List.of(other, one);
                    distinct.add(play(game, referee, folder, seats).end().moves());
                    progress.step();
                }
            }
            report.println(one.standing());
            report.println(other.standing());
        }
        report.println(distinct.size() + " of " + games + " games are distinct; the records are in " + folder);
        report.flush();
        return 0;
    }

    private Path prepareFolder() throws IOException {
        Path folder = out;
        for (int number = 1; folder == null; number++) {
            Path unused = Path.of("results", "match-" + number);
            folder = Files.exists(unused) ? null : unused;
        }
        for (int game = 0; game < games; game++) {
            if (Files.exists(record(folder, game))) {
                throw new BadInputException(record(folder, game) + " exists; choose another folder with --out");
            }
        }
        OutputFiles.prepare(record(folder, 0));
        return folder;
    }

    /** Sets up the first game. A program that fails here is a mistake in the command line, and no lost game. */
    private void tryOut(MatchPlayer seat, Referee referee, Path folder) throws InterruptedException {
        try {
            referee.prepare(seat.program(seed));
        } catch (Fault fault) {
            throw new BadInputException(
                    "\"" + seat.command(seed) + "\" " + fault.getMessage() + "; its standard error is in " + folder,
                    fault);
        }
    }

    private static Path record(Path folder, int game) {
        return folder.resolve(String.format(Locale.ROOT, "game-%03d.sgf", game + 1));
    }

    /** Plays and saves a game. Black has the first of the seats. */
    private Outcome play(int game, Referee referee, Path folder, List<MatchPlayer> seats)
            throws IOException, InterruptedException {
        long gameSeed = (long) seed + game;
        List<String> commands =
                seats.stream().map(seat -> seat.command(gameSeed)).toList();
        List<GtpProcess> programs =
                seats.stream().map(seat -> seat.program(gameSeed)).toList();
        Outcome outcome = null;
        for (Color color : Color.values()) {
            try {
                if (game > 0) {
                    referee.prepare(programs.get(color.player()));
                }
            } catch (Fault fault) {
                outcome = Referee.forfeit(referee.start(), color, fault);
            }
        }
        if (outcome == null) {
            outcome = referee.play(programs.get(0), programs.get(1));
        }
        OutputFiles.write(record(folder, game), sgf(outcome, commands.get(0), commands.get(1)));
        for (Color color : Color.values()) {
            seats.get(color.player()).finish(outcome, color);
        }
        return outcome;
    }

    private String sgf(Outcome outcome, String black, String white) {
        SgfNode.Builder root = Sgf.record(outcome.end()).toBuilder()
                .add("PB", black)
                .add("PW", white)
                .add("RE", outcome.result());
        if (time != null) {
            root.add("TM", time.toString());
        }
        Fault fault = outcome.fault();
        if (fault != null) {
            root.add("C", "The loser " + fault.getMessage() + ".");
        }
        return Sgf.write(root.build());
    }
}
