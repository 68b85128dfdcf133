package dev.mcts.examples.programs.experiment;

import dev.mcts.core.Estimate;
import dev.mcts.examples.programs.cli.Chart;
import dev.mcts.examples.programs.cli.CsvTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes measured curves as a table and as a picture. */
final class CurveFiles {
    private CurveFiles() {}

    static void writeTable(List<ReturnCurve> curves, Path file) throws IOException {
        CsvTable table = new CsvTable(
                "problem",
                "knowledge",
                "planner",
                "unit",
                "budget",
                "episodes",
                "mean_return",
                "low_95",
                "high_95",
                "simulations_a_step",
                "milliseconds_a_step",
                "optimum");
        for (ReturnCurve curve : curves) {
            for (Measurement point : curve.measured()) {
                Estimate mean = point.meanReturn();
                table.row(
                        curve.task().name(),
                        curve.knowledge(),
                        curve.contender(),
                        curve.axis(),
                        point.budget(),
                        mean.samples(),
                        mean.mean(),
                        mean.low(),
                        mean.high(),
                        point.simulations(),
                        point.milliseconds(),
                        curve.task().optimum());
            }
        }
        table.write(file);
    }

    /** Draws a row of panels for each task and kind of knowledge, with a column for each axis. */
    static void writeCharts(List<ReturnCurve> curves, Path file) throws IOException {
        Map<List<?>, Chart> panels = new LinkedHashMap<>();
        for (ReturnCurve curve : curves) {
            Chart panel = panels.computeIfAbsent(
                    List.of(curve.task(), curve.knowledge(), curve.axis()), unused -> panelFor(curve));
            for (Measurement point : curve.measured()) {
                Estimate mean = point.meanReturn();
                double x = curve.axis() == Axis.SIMULATIONS ? point.budget() : point.milliseconds();
                panel.point(curve.contender().toString(), x, mean.mean(), mean.low(), mean.high());
            }
        }
        Chart.write(file, Axis.values().length, List.copyOf(panels.values()));
    }

    private static Chart panelFor(ReturnCurve curve) {
        boolean rootOnly = curve.knowledge() == Reuse.ROOT_ONLY;
        String title =
                curve.task().name() + ", " + (rootOnly ? "one search at the start" : "knowledge " + curve.knowledge());
        String x = curve.axis() == Axis.MILLISECONDS
                ? "processor time spent, in milliseconds a step"
                : rootOnly ? "simulations at the start" : "simulations a step";
        Chart panel = new Chart(title, x, "mean return, with its 95% interval").logX();
        return Double.isNaN(curve.task().optimum())
                ? panel
                : panel.level("optimum", curve.task().optimum());
    }
}
