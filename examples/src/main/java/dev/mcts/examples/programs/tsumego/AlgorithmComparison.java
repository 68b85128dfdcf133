package dev.mcts.examples.programs.tsumego;

import static java.util.stream.Collectors.groupingBy;

import dev.mcts.examples.programs.cli.Chart;
import dev.mcts.examples.programs.cli.CsvTable;
import dev.mcts.go.Color;
import dev.mcts.go.tsumego.TsumegoOutcome;
import dev.mcts.go.tsumego.TsumegoSolution;
import dev.mcts.proofnumber.Algorithm;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/**
 * What several algorithms made of the same problems. A problem is a <em>proof</em> if the search that decides it
 * captures the target, and a <em>disproof</em> if the target lives; that is known once any algorithm solves it.
 */
final class AlgorithmComparison {
    static final List<Algorithm> ALGORITHMS =
            List.of(Algorithm.ITERATIVE_DEEPENING, Algorithm.PN_STAR, Algorithm.PDS, Algorithm.DF_PN);

    private static final List<String> KINDS = List.of("proof", "disproof");

    /** The figures of a solution, without the table that it holds on to. */
    record Run(Algorithm algorithm, TsumegoOutcome outcome, long expansions, double millis, long entries) {
        static Run of(Algorithm algorithm, TsumegoSolution solution) {
            return new Run(
                    algorithm,
                    solution.outcome(),
                    solution.expansions(),
                    solution.elapsed().toNanos() / 1e6,
                    solution.tableEntries());
        }

        boolean solved() {
            return outcome != TsumegoOutcome.UNKNOWN;
        }
    }

    private record Trial(String name, Color side, int empty, String kind, Run run) {}

    private final List<Trial> trials = new ArrayList<>();

    void add(NamedProblem task, Color side, List<Run> runs) {
        boolean attacks = side != task.closed().orElseThrow().defender();
        Optional<Run> solved = runs.stream().filter(Run::solved).findFirst();
        String kind = solved.map(run -> KINDS.get(attacks == (run.outcome != TsumegoOutcome.LOSS) ? 0 : 1))
                .orElse("unknown");
        runs.forEach(run -> trials.add(
                new Trial(task.name(), side, task.closed().orElseThrow().emptyPoints(), kind, run)));
    }

    CsvTable table() {
        CsvTable table = new CsvTable(
                "file", "side", "empty", "kind", "algorithm", "outcome", "expansions", "milliseconds", "entries");
        for (Trial trial : trials) {
            Run run = trial.run;
            table.row(
                    trial.name,
                    TsumegoText.of(trial.side),
                    trial.empty,
                    trial.kind,
                    TsumegoText.of(run.algorithm),
                    TsumegoText.of(run.outcome),
                    run.expansions,
                    run.millis,
                    run.entries);
        }
        return table;
    }

    String summary() {
        String format = "%-20s %8s %10s %9s %12s %8s%n";
        StringBuilder text = new StringBuilder(String.format(
                Locale.ROOT, format, "algorithm", "proofs", "disproofs", "unsolved", "expansions", "seconds"));
        for (Algorithm algorithm : ALGORITHMS) {
            List<Run> all = trials.stream()
                    .map(Trial::run)
                    .filter(run -> run.algorithm == algorithm)
                    .toList();
            text.append(String.format(
                    Locale.ROOT,
                    format,
                    TsumegoText.of(algorithm),
                    select(algorithm, KINDS.get(0)).stream()
                            .filter(trial -> trial.run.solved())
                            .count(),
                    select(algorithm, KINDS.get(1)).stream()
                            .filter(trial -> trial.run.solved())
                            .count(),
                    all.stream().filter(run -> !run.solved()).count(),
                    all.stream().mapToLong(Run::expansions).sum(),
                    String.format(
                            Locale.ROOT,
                            "%.1f",
                            all.stream().mapToDouble(Run::millis).sum() / 1000)));
        }
        return text.toString();
    }

    /** Returns a row of panels for each figure, with proofs on the left. An unsolved run counts with what it spent. */
    List<Chart> charts() {
        List<Chart> charts = new ArrayList<>();
        KINDS.forEach(kind -> charts.add(chart(
                kind,
                "problems solved",
                runs -> runs.stream().filter(Run::solved).count())));
        KINDS.forEach(kind -> charts.add(chart(kind, "median milliseconds", runs -> median(runs, Run::millis))
                .logY()));
        KINDS.forEach(kind -> charts.add(chart(kind, "median table entries", runs -> median(runs, Run::entries))
                .logY()));
        return charts;
    }

    private Chart chart(String kind, String label, ToDoubleFunction<List<Run>> figure) {
        Chart chart = new Chart(kind + "s: " + label, "empty points", label);
        for (Algorithm algorithm : ALGORITHMS) {
            new TreeMap<>(select(algorithm, kind).stream().collect(groupingBy(Trial::empty)))
                    .forEach((empty, group) -> chart.point(
                            TsumegoText.of(algorithm),
                            empty,
                            figure.applyAsDouble(group.stream().map(Trial::run).toList())));
        }
        return chart;
    }

    private List<Trial> select(Algorithm algorithm, String kind) {
        return trials.stream()
                .filter(trial -> trial.run.algorithm == algorithm && trial.kind.equals(kind))
                .toList();
    }

    private static double median(List<Run> runs, ToDoubleFunction<Run> figure) {
        double[] sorted = runs.stream().mapToDouble(figure).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
