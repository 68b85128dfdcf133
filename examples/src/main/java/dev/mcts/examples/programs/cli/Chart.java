package dev.mcts.examples.programs.cli;

import static java.util.Comparator.comparingDouble;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/**
 * A line chart with error bars, written as PNG. Series get their colours and markers in the order they first appear. A
 * point that the axes cannot show (not finite, or not positive on a logarithmic axis) is left out.
 */
public final class Chart {
    private static final int WIDTH = 760;
    private static final int HEIGHT = 440;
    private static final String DECADES = "#,##0.#########";
    /** Okabe and Ito's palette, which colour-blind readers can tell apart. */
    private static final int[] COLOURS = {0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x000000};

    private static final List<Marker> MARKERS = List.of(
            SeriesMarkers.CIRCLE,
            SeriesMarkers.SQUARE,
            SeriesMarkers.DIAMOND,
            SeriesMarkers.TRIANGLE_UP,
            SeriesMarkers.TRIANGLE_DOWN);

    private record Point(double x, double y, double low, double high) {}

    private final String title;
    private final String xLabel;
    private final String yLabel;
    private final Map<String, List<Point>> series = new LinkedHashMap<>();
    private final Map<String, Double> levels = new LinkedHashMap<>();
    private boolean logX;
    private boolean logY;

    public Chart(String title, String xLabel, String yLabel) {
        this.title = title;
        this.xLabel = xLabel;
        this.yLabel = yLabel;
    }

    public Chart logX() {
        logX = true;
        return this;
    }

    public Chart logY() {
        logY = true;
        return this;
    }

    public Chart point(String name, double x, double y) {
        return point(name, x, y, y, y);
    }

    /** Adds a point to the series of this name, with an error bar from {@code low} to {@code high}. */
    public Chart point(String name, double x, double y, double low, double high) {
        series.computeIfAbsent(name, unused -> new ArrayList<>()).add(new Point(x, y, low, high));
        return this;
    }

    /** Adds a dashed horizontal line, such as the optimum. */
    public Chart level(String name, double y) {
        levels.put(name, y);
        return this;
    }

    public void write(Path file) throws IOException {
        write(file, 1, List.of(this));
    }

    /** Writes several charts as the panels of one picture, row by row. */
    public static void write(Path file, int columns, List<Chart> charts) throws IOException {
        int rows = (charts.size() + columns - 1) / columns;
        BufferedImage image = new BufferedImage(columns * WIDTH, rows * HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = image.createGraphics();
        canvas.fillRect(0, 0, image.getWidth(), image.getHeight());
        for (int index = 0; index < charts.size(); index++) {
            Graphics2D panel =
                    (Graphics2D) canvas.create(index % columns * WIDTH, index / columns * HEIGHT, WIDTH, HEIGHT);
            charts.get(index).paint(panel);
            panel.dispose();
        }
        canvas.dispose();
        OutputFiles.writePng(file, image);
    }

    private void paint(Graphics2D panel) {
        XYChart chart = new XYChart(WIDTH, HEIGHT);
        chart.setTitle(title);
        chart.setXAxisTitle(xLabel);
        chart.setYAxisTitle(yLabel);
        style(chart.getStyler());
        DoubleSummaryStatistics span = new DoubleSummaryStatistics();
        int index = 0;
        for (Map.Entry<String, List<Point>> entry : series.entrySet()) {
            List<Point> points = entry.getValue().stream()
                    .filter(point -> fits(point.x, logX) && fits(point.y, logY))
                    .sorted(comparingDouble(Point::x))
                    .toList();
            points.forEach(point -> span.accept(point.x));
            if (!points.isEmpty()) {
                addLine(chart, entry.getKey(), points, index);
            }
            index++;
        }
        if (span.getCount() == 0) {
            panel.setColor(Color.BLACK);
            panel.drawString(title + ": nothing to show", 20, HEIGHT / 2);
            return;
        }
        levels.forEach((name, y) -> chart.addSeries(
                        name, new double[] {span.getMin(), span.getMax()}, new double[] {y, y})
                .setMarker(SeriesMarkers.NONE)
                .setLineStyle(
                        new BasicStroke(1.5f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {6, 4}, 0))
                .setLineColor(Color.DARK_GRAY));
        chart.paint(panel, WIDTH, HEIGHT);
    }

    private void addLine(XYChart chart, String name, List<Point> points, int index) {
        Color colour = new Color(COLOURS[index % COLOURS.length]);
        XYSeries line = chart.addSeries(
                name,
                points.stream().mapToDouble(Point::x).toArray(),
                points.stream().mapToDouble(Point::y).toArray());
        line.setMarker(MARKERS.get(index % MARKERS.size()))
                .setMarkerColor(colour)
                .setLineColor(colour)
                .setLineWidth(2);

        // XChart's own error bars are symmetric, which a win rate's are not. These are one line, broken by NaN.
        List<Point> bars = points.stream()
                .filter(point -> fits(point.low, logY) && fits(point.high, logY))
                .toList();
        if (!bars.isEmpty()) {
            XYSeries errors = chart.addSeries(
                    name + "\0errors",
                    bars.stream()
                            .flatMapToDouble(bar -> DoubleStream.of(bar.x, bar.x, bar.x))
                            .toArray(),
                    bars.stream()
                            .flatMapToDouble(bar -> DoubleStream.of(bar.low, bar.high, Double.NaN))
                            .toArray());
            errors.setMarker(SeriesMarkers.NONE)
                    .setLineStyle(new BasicStroke(1.5f))
                    .setLineColor(colour)
                    .setShowInLegend(false);
        }
    }

    private void style(XYStyler styler) {
        Font text = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
        styler.setXAxisLogarithmic(logX).setYAxisLogarithmic(logY).setLocale(Locale.ROOT);
        // Given a formatting function, XChart spaces the ticks of a logarithmic axis as if it were linear.
        if (logX) {
            styler.setXAxisDecimalPattern(DECADES);
        } else {
            styler.setxAxisTickLabelsFormattingFunction(Chart::tick);
        }
        if (logY) {
            styler.setYAxisDecimalPattern(DECADES);
        } else {
            styler.setyAxisTickLabelsFormattingFunction(Chart::tick);
        }
        styler.setAxisTitleFont(text).setAxisTickLabelsFont(text).setPlotGridLinesColor(new Color(0xE0E0E0));
        styler.setChartTitleFont(text.deriveFont(Font.BOLD, 15)).setLegendFont(text);
        styler.setChartBackgroundColor(Color.WHITE).setLegendBorderColor(Color.WHITE);
    }

    private static String tick(double value) {
        // Ticks are sums of steps, so that 0 may arrive as 1e-17.
        BigDecimal rounded =
                new BigDecimal(Math.abs(value) < 1e-12 ? 0 : value, new MathContext(6)).stripTrailingZeros();
        return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
    }

    private static boolean fits(double value, boolean logarithmic) {
        return Double.isFinite(value) && (value > 0 || !logarithmic);
    }
}
