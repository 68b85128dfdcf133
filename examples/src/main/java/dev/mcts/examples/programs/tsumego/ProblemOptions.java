package dev.mcts.examples.programs.tsumego;

import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import dev.mcts.go.sgf.Sgf;
import dev.mcts.go.sgf.SgfException;
import dev.mcts.go.sgf.SgfNode;
import dev.mcts.go.tsumego.OpenProblemException;
import dev.mcts.go.tsumego.Tsumego;
import dev.mcts.go.tsumego.TsumegoRecord;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The files, the options that say what their problems are, and the reading of the one under the other. */
final class ProblemOptions {
    /** The exit status of a command that went on past a bad file. */
    static final int SOME_FILE_WAS_BAD = 2;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "SGF files.")
    List<Path> files = new ArrayList<>();

    private @Nullable Color toMove;
    private @Nullable Vertex target;
    private final List<Vertex> region = new ArrayList<>();
    private @Nullable Integer margin;

    @Option(names = "--no-frame", description = "Refuses an open problem instead of framing it.")
    boolean noFrame;

    @Option(
            names = "--to-move",
            paramLabel = "B|W",
            description = "The side to move. Default: as the file says, or both.")
    void toMove(String side) {
        toMove = switch (side.toLowerCase(Locale.ROOT)) {
            case "b", "black" -> Color.BLACK;
            case "w", "white" -> Color.WHITE;
            default -> throw new BadInputException("--to-move must be B or W, but was " + side);
        };
    }

    @Option(
            names = "--target",
            paramLabel = "VERTEX",
            description = "The stone to kill or save. Default: the one marked with a cross, or a guess.")
    void target(String vertex) {
        target = point("--target", vertex);
    }

    @Option(
            names = "--region",
            paramLabel = "A1:F4",
            description = "Allows play in this rectangle only. A liberty outside it is an escape.")
    void region(String corners) {
        String[] names = corners.split(":", -1);
        if (names.length != 2) {
            throw new BadInputException("--region must be two corners such as A1:F4, but was " + corners);
        }
        region.addAll(Vertex.rectangle(point("--region", names[0]), point("--region", names[1])));
    }

    @Option(
            names = "--margin",
            paramLabel = "LINES",
            description =
                    "Frames an open problem by a rectangle, so many lines from its stones. Default: frames that fit the group.")
    void margin(int lines) {
        margin = OptionChecks.between("--margin", lines, 0, Position.MAX_SIZE);
    }

    /**
     * Hands on each of the first problems of every file, or the name and the cause of what is wrong with it.
     *
     * @return whether nothing was wrong
     */
    boolean read(int mostProblems, Consumer<NamedProblem> tasks, BiConsumer<String, String> faults) {
        boolean sound = true;
        for (Path file : files) {
            sound &= read(file, mostProblems, tasks, faults);
        }
        return sound;
    }

    private boolean read(Path file, int mostProblems, Consumer<NamedProblem> tasks, BiConsumer<String, String> faults) {
        List<SgfNode> games;
        try {
            games = Sgf.read(file).stream()
                    .flatMap(game -> ProblemVariations.problems(game).stream())
                    .toList();
        } catch (IOException | SgfException unreadable) {
            faults.accept(file.toString(), cause(unreadable));
            return false;
        }
        boolean sound = true;
        int count = Math.min(games.size(), mostProblems);
        for (int index = 0; index < count; index++) {
            String name = count == 1 ? file.toString() : file + " #" + (index + 1);
            List<String> notes = new ArrayList<>();
            if (count < games.size()) {
                notes.add("only " + count + " of the file's " + games.size() + " problems is solved");
            }
            try {
                tasks.accept(task(name, TsumegoRecord.of(games.get(index)), notes));
            } catch (IllegalArgumentException | SgfException unsolvable) {
                faults.accept(name, cause(unsolvable));
                sound = false;
            }
        }
        return sound;
    }

    static void complain(PrintWriter err, String name, String cause) {
        err.println(("error: " + name + ": " + cause).replaceAll("\\R", " "));
    }

    private NamedProblem task(String name, TsumegoRecord record, List<String> notes) {
        if (Stream.of(Color.values())
                .allMatch(color -> record.position().stones(color).isEmpty())) {
            throw new IllegalArgumentException("no stones are set up (AB, AW) before the first move");
        }
        Optional<Vertex> named = Optional.ofNullable(target).or(record::mark);
        List<Color> sides =
                Optional.ofNullable(toMove).or(record::toMove).map(List::of).orElse(List.of(Color.values()));
        if (region.isEmpty() && margin == null && !noFrame) {
            return new NamedProblem(name, record.position(), named, Optional.empty(), sides, notes);
        }
        Vertex stone = named.orElseGet(() -> Tsumego.guessTarget(record.position()));
        try {
            Optional<Tsumego> closed = Optional.of(problem(record.position(), stone, notes));
            return new NamedProblem(name, record.position(), named, closed, sides, notes);
        } catch (IllegalArgumentException unsolvable) {
            throw named.isPresent()
                    ? unsolvable
                    : new IllegalArgumentException(
                            unsolvable.getMessage() + "; that target is a guess (use --target for another)",
                            unsolvable);
        }
    }

    private Tsumego problem(Position position, Vertex stone, List<String> notes) {
        if (!region.isEmpty()) {
            notes.add("the answer is for play inside the given region, which favours the defender");
            return Tsumego.within(position, stone, region);
        }
        try {
            return Tsumego.enclosed(position, stone);
        } catch (OpenProblemException open) {
            if (noFrame || margin == null) {
                throw open;
            }
            return framed(position, stone, margin, open);
        }
    }

    private static Tsumego framed(Position position, Vertex stone, int margin, OpenProblemException open) {
        try {
            return Tsumego.framed(position, stone, margin);
        } catch (OpenProblemException stillOpen) {
            throw new IllegalArgumentException(
                    open.getMessage() + "; a frame fails too: " + stillOpen.getMessage()
                            + " (try --region or a smaller --margin)",
                    stillOpen);
        }
    }

    private static String cause(Exception failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file";
        }
        return failure instanceof AccessDeniedException ? "permission denied" : String.valueOf(failure.getMessage());
    }

    private static Vertex point(String option, String name) {
        try {
            Vertex vertex = Vertex.parse(name.strip());
            if (!vertex.isPass()) {
                return vertex;
            }
        } catch (IllegalArgumentException unknown) {
            // Refused below, as a pass is.
        }
        throw new BadInputException(option + " takes points from A1 to T19 without I, but was given " + name);
    }
}
