package dev.mcts.examples.programs.experiment;

import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.examples.programs.cli.CpuTime;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.OutputFiles;
import dev.mcts.examples.programs.cli.Progress;
import dev.mcts.examples.programs.cli.SeededCommand;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** An experiment that plots mean return against the budget, once for equal simulations and once for equal time. */
abstract class CurveExperiment extends SeededCommand {
    /** One row of the picture. */
    record Row(Task<?, ?> task, Reuse knowledge, List<Contender> contenders) {}

    private static final int MIN_EPISODES = 20;
    private static final int PERCENT = 100;

    @Option(names = "--out", paramLabel = "FOLDER", description = "Where the CSV file and the chart go.")
    private Path folder = Path.of("results");

    @Option(
            names = "--minutes",
            paramLabel = "M",
            description = "About how long to run on an idle machine. More time buys more episodes.")
    private double minutes = 2;

    @Option(
            names = "--episodes",
            paramLabel = "N",
            description = "Plays exactly this many episodes for every point, however long it takes.")
    private @Nullable Integer episodes;

    @Option(names = "--simulations", split = ",", paramLabel = "N", description = "The budgets in simulations.")
    private List<Integer> simulations;

    @Option(names = "--milliseconds", split = ",", paramLabel = "T", description = "The budgets in processor time.")
    private List<Double> milliseconds = List.of(0.01, 0.1, 1.0, 10.0);

    private final int maxEpisodes;

    CurveExperiment(List<Integer> simulations, int maxEpisodes) {
        this.simulations = simulations;
        this.maxEpisodes = maxEpisodes;
    }

    abstract List<Row> rows();

    @Override
    protected final void run() throws IOException {
        List<ReturnCurve> curves = curves();
        Sweep sweep = sweep();
        Path table = OutputFiles.prepare(folder.resolve(spec.name() + ".csv"));
        Path chart = OutputFiles.prepare(folder.resolve(spec.name() + ".png"));
        try (Progress progress = progress(spec.name(), PERCENT)) {
            sweep.measure(curves, share -> progress.stepTo((long) (PERCENT * share)));
        }
        CurveFiles.writeTable(curves, table);
        CurveFiles.writeCharts(curves, chart);

        out().println("Wrote " + table + " and " + chart);
        int planned = curves.stream().mapToInt(curve -> curve.points().size()).sum();
        int measured =
                curves.stream().mapToInt(curve -> curve.measured().size()).sum();
        if (measured < planned) {
            out().println("Left out the slowest " + (planned - measured) + " of " + planned
                    + " points; more --minutes would reach them.");
        }
    }

    private List<ReturnCurve> curves() {
        List<Double> counts = simulations.stream()
                .map(count -> (double) OptionChecks.atLeast("--simulations", count, 1))
                .distinct()
                .sorted()
                .toList();
        List<Double> times = milliseconds.stream()
                .map(time -> OptionChecks.between("--milliseconds", time, 0.001, 1e6))
                .distinct()
                .sorted()
                .toList();
        if (counts.isEmpty() || times.isEmpty()) {
            throw new BadInputException("--simulations and --milliseconds each need at least one budget");
        }
        List<ReturnCurve> curves = new ArrayList<>();
        for (Row row : rows()) {
            for (Axis axis : Axis.values()) {
                for (Contender contender : row.contenders()) {
                    curves.add(ReturnCurve.over(
                            axis == Axis.SIMULATIONS ? counts : times, row.task(), row.knowledge(), contender, axis));
                }
            }
        }
        return curves;
    }

    private Sweep sweep() {
        double seconds = 60
                * OptionChecks.between("--minutes", minutes, 0.01, 1e5)
                * Runtime.getRuntime().availableProcessors();
        if (episodes == null) {
            return new Sweep(MIN_EPISODES, maxEpisodes, seconds, seed, CpuTime::processSeconds);
        }
        int count = OptionChecks.between("--episodes", episodes, 2, OptionChecks.MAX_EPISODES);
        return new Sweep(count, count, Double.POSITIVE_INFINITY, seed, CpuTime::processSeconds);
    }
}
