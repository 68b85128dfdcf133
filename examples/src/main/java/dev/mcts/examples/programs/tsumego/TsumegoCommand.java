package dev.mcts.examples.programs.tsumego;

import static java.util.stream.Collectors.joining;

import dev.mcts.api.Budget;
import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.cli.CsvTable;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.OutputFiles;
import dev.mcts.go.Color;
import dev.mcts.go.Move;
import dev.mcts.go.Vertex;
import dev.mcts.go.sgf.Sgf;
import dev.mcts.go.tsumego.Tsumego;
import dev.mcts.go.tsumego.TsumegoOutcome;
import dev.mcts.go.tsumego.TsumegoSolution;
import dev.mcts.go.tsumego.TsumegoSolver;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Solves SGF files, and goes on past a bad one. */
@Command(name = "tsumego", description = "Solves life-and-death problems in SGF files.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class TsumegoCommand implements Callable<Integer> {
    /** What would split a row or start a formula. Any other name stays as it is, for programs to match. */
    private static final Pattern UNSAFE_NAME = Pattern.compile("[\\t\\r\\n]|(^|[,;])\\s*[-+=@\"]");

    @Spec
    CommandSpec spec;

    @Mixin
    ProblemOptions problems;

    @Option(
            names = "--algorithm",
            paramLabel = "NAME",
            description = "iterative-deepening, pns, pn-star, pds or df-pn (the default).")
    String algorithm = "df-pn";

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "The time for a problem, and again for each extra. Default: 10.")
    double seconds = 10;

    @Option(names = "--ko-threats", paramLabel = "N", description = "How many threats their holder has. Default: 3.")
    int koThreats = 3;

    @Option(names = "--table-megabytes", paramLabel = "N", description = "The limit on the table. Default: 256.")
    @Nullable
    Integer tableMegabytes;

    @Option(
            names = "--tsv",
            description = "Prints a line a file: name, outcome, first move, expansions and milliseconds.")
    boolean tsv;

    @Option(names = "--all-moves", description = "Lists every correct first move. Not with --tsv.")
    boolean allMoves;

    @Option(names = "--check", description = "Gives each proof to the independent checker.")
    boolean check;

    @Option(
            names = "--write",
            paramLabel = "FILE",
            description = "Writes the solutions into one SGF file. It replaces an earlier one only if all are solved.")
    @Nullable
    Path output;

    private final List<String> records = new ArrayList<>();
    private boolean allAreSolved = true;

    @Override
    public Integer call() throws IOException {
        Budget budget = Budget.time(OptionChecks.seconds("--seconds", seconds));
        TsumegoSolver solver = solver();
        if (tsv && allMoves) {
            throw new BadInputException("--all-moves has no column in --tsv; use one of the two");
        }
        if (output != null) {
            prepare(output);
        }
        boolean sound = problems.read(tsv ? 1 : Integer.MAX_VALUE, task -> solve(task, solver, budget), this::refuse);
        if (output != null && !records.isEmpty()) {
            if (Files.exists(output) && !(sound && allAreSolved)) {
                throw new BadInputException("not every problem was solved, so " + output + " is left as it was");
            }
            OutputFiles.write(output, String.join("", records));
        }
        return sound ? 0 : ProblemOptions.SOME_FILE_WAS_BAD;
    }

    private TsumegoSolver solver() {
        var builder = TsumegoSolver.builder().algorithm(TsumegoText.algorithm(algorithm));
        try {
            builder.koThreats(koThreats);
            return (tableMegabytes == null ? builder : builder.tableMegabytes(tableMegabytes)).build();
        } catch (IllegalArgumentException outOfRange) {
            String cause = String.valueOf(outOfRange.getMessage())
                    .replace("koThreats", "--ko-threats")
                    .replace("tableMegabytes", "--table-megabytes");
            throw new BadInputException(cause, outOfRange);
        }
    }

    private void prepare(Path solutions) throws IOException {
        for (Path file : problems.files) {
            if (Files.exists(file) && Files.exists(solutions) && Files.isSameFile(file, solutions)) {
                throw new BadInputException("--write would replace the problem file " + file);
            }
        }
        OutputFiles.prepare(solutions);
    }

    private void solve(NamedProblem task, TsumegoSolver solver, Budget budget) {
        task.notes().forEach(note -> note(task, note));
        for (Color side : tsv ? task.sides().subList(0, 1) : task.sides()) {
            TsumegoSolution solution = task.solve(solver, side, budget);
            task.assumptions(solution.problem()).forEach(note -> note(task, note));
            if (tsv && task.sides().size() > 1) {
                note(task, "no side to move is named; guessed Black (use --to-move for White)");
            }
            if (tsv) {
                String move = solution.move().map(Vertex::toString).orElse("-");
                printRow(
                        task.name(),
                        TsumegoText.of(solution.outcome()),
                        move,
                        solution.expansions(),
                        solution.elapsed().toMillis());
            } else {
                explain(task, side, solution, budget);
            }
            allAreSolved &= solution.outcome() != TsumegoOutcome.UNKNOWN;
            if (check && solution.outcome() != TsumegoOutcome.UNKNOWN) {
                note(
                        task,
                        solution.check(budget)
                                ? "the checker accepts the proof"
                                : "the time ran out before the proof was checked");
            }
            if (output != null) {
                records.add(Sgf.write(solution.toSgf(budget)));
            }
            if (!tsv) {
                out().println();
            }
        }
    }

    private void explain(NamedProblem task, Color side, TsumegoSolution solution, Budget budget) {
        Tsumego problem = solution.problem();
        boolean defends = side == problem.defender();
        out().printf(
                        Locale.ROOT,
                        "%s: %s to %s %s, %d empty points%n",
                        task.name(),
                        TsumegoText.side(side),
                        defends ? "save" : "kill",
                        problem.target(),
                        problem.emptyPoints());
        out().println(Diagram.draw(problem, solution.move()));
        String move = solution.move().map(Vertex::toString).orElse("");
        out().println(
                        switch (solution.outcome()) {
                            case WIN -> "Win: " + move + (defends ? " lives" : " kills");
                            case KO -> "Ko: " + move + (defends ? " lives" : " kills") + " only with enough ko threats";
                            case LOSS ->
                                "Loss: the target " + (defends ? "dies" : "lives")
                                        + " even with the ko threats on this side";
                            case UNKNOWN ->
                                "Unknown: "
                                        + (task.target().isEmpty()
                                                ? "no group was found whose life depends on this move (try --target, or"
                                                : "the search reached its limit (try less room by --region, or")
                                        + " more --seconds)";
                        });
        List<Move> line = solution.mainLine(budget);
        if (!line.isEmpty()) {
            out().println(line.stream()
                    .map(played -> TsumegoText.side(played.color()).charAt(0) + " " + played.vertex())
                    .collect(joining(", ", "Main line: ", "")));
        }
        if (allMoves && solution.move().isPresent()) {
            out().println("Correct moves: "
                    + solution.correctMoves(budget)
                            .map(moves -> moves.stream().map(Vertex::toString).collect(joining(", ")))
                            .orElse("not all were found in time"));
        }
        out().printf(
                        Locale.ROOT,
                        "%,d expansions in %,d ms%n",
                        solution.expansions(),
                        solution.elapsed().toMillis());
    }

    private void refuse(String name, String cause) {
        ProblemOptions.complain(spec.commandLine().getErr(), name, cause);
        if (tsv) {
            printRow(name, "error", "-", 0, 0);
        }
    }

    private void note(NamedProblem task, String note) {
        (tsv ? spec.commandLine().getErr() : out()).println(task.name() + ": " + note);
    }

    private void printRow(String name, String outcome, String move, long expansions, long millis) {
        String cell = UNSAFE_NAME.matcher(name).find() ? CsvTable.text(name) : name;
        out().printf(Locale.ROOT, "%s\t%s\t%s\t%d\t%d%n", cell, outcome, move, expansions, millis);
    }

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }
}
