package dev.mcts.examples.programs.tsumego;

import dev.mcts.api.Budget;
import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.cli.Chart;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.OutputFiles;
import dev.mcts.examples.programs.cli.Progress;
import dev.mcts.go.Color;
import dev.mcts.go.tsumego.TsumegoSolver;
import dev.mcts.proofnumber.Algorithm;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Runs the four depth-first algorithms on the same problems. */
@Command(name = "tsumego", description = "Compares the four depth-first proof searches on life-and-death problems.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class TsumegoExperimentCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    ProblemOptions problems;

    @Option(names = "--seconds", paramLabel = "S", description = "The time for each algorithm and problem. Default: 1.")
    double seconds = 1;

    @Option(
            names = "--out",
            paramLabel = "FOLDER",
            description = "Where tsumego.csv and tsumego.png go. Default: results.")
    Path folder = Path.of("results");

    @Override
    public Integer call() throws IOException {
        Budget budget = Budget.time(OptionChecks.seconds("--seconds", seconds));
        Path table = OutputFiles.prepare(folder.resolve("tsumego.csv"));
        Path picture = OutputFiles.prepare(folder.resolve("tsumego.png"));
        PrintWriter err = spec.commandLine().getErr();
        List<NamedProblem> tasks = new ArrayList<>();
        boolean sound = problems.read(
                Integer.MAX_VALUE,
                task -> tasks.add(task.fixed()),
                (name, cause) -> ProblemOptions.complain(err, name, cause));
        tasks.forEach(task -> Stream.concat(
                        task.notes().stream(), task.assumptions(task.closed().orElseThrow()).stream())
                .forEach(note -> err.println(task.name() + ": " + note)));
        if (!tasks.isEmpty()) {
            if (!sound && Files.exists(table)) {
                throw new BadInputException("not every problem could be read, so " + table + " is left as it was");
            }
            AlgorithmComparison trials = run(tasks, budget, err);
            trials.table().write(table);
            Chart.write(picture, 2, trials.charts());
            spec.commandLine().getOut().println(trials.summary() + "Wrote " + table + " and " + picture);
        }
        return sound ? 0 : ProblemOptions.SOME_FILE_WAS_BAD;
    }

    private static AlgorithmComparison run(List<NamedProblem> tasks, Budget budget, PrintWriter err) {
        AlgorithmComparison trials = new AlgorithmComparison();
        try (var progress = new Progress("problems", tasks.size(), err)) {
            for (NamedProblem task : tasks) {
                for (Color side : task.sides()) {
                    List<AlgorithmComparison.Run> runs = new ArrayList<>();
                    for (Algorithm algorithm : AlgorithmComparison.ALGORITHMS) {
                        TsumegoSolver solver =
                                TsumegoSolver.builder().algorithm(algorithm).build();
                        runs.add(AlgorithmComparison.Run.of(algorithm, task.solve(solver, side, budget)));
                    }
                    trials.add(task, side, runs);
                }
                progress.step();
            }
        }
        return trials;
    }
}
