package dev.mcts.examples.programs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChartTest {
    private static final int FIRST_COLOUR = 0xFF0072B2;
    private static final int GRID_COLOUR = 0xFFE0E0E0;

    @Test
    void drawsWhatTheAxesCanShow(@TempDir Path folder) throws IOException {
        Chart mixed = new Chart("mixed", "x", "y")
                .logX()
                .logY()
                .level("best", 20)
                .point("a", 1, 2, 1, 4)
                .point("a", 100, 9, -1, 12)
                .point("a", 0, 1)
                .point("b", 10, Double.NaN);
        Chart single = new Chart("single", "x", "y").logX().logY().point("a", 3, 3);
        Path file = folder.resolve("chart.png");

        Chart.write(file, 3, List.of(mixed, single, new Chart("empty", "x", "y")));

        BufferedImage image = ImageIO.read(file.toFile());
        assertThat(List.of(0, 1, 2)).map(panel -> hasFirstSeries(image, panel)).containsExactly(true, true, false);
    }

    @Test
    void aLogarithmicAxisHasNineGridLinesToADecade(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("chart.png");

        new Chart("decades", "x", "y")
                .logX()
                .point("a", 1, 0)
                .point("a", 1_000, 1)
                .write(file);

        BufferedImage image = ImageIO.read(file.toFile());
        long lines = IntStream.range(1, image.getWidth())
                .filter(x -> isGridLine(image, x) && !isGridLine(image, x - 1))
                .count();
        assertThat(lines).isEqualTo(3 * 9 + 1);
    }

    /** A grid line is dashed, pale, and may be smoothed over two columns. */
    private static boolean isGridLine(BufferedImage image, int x) {
        return Arrays.stream(image.getRGB(x, 0, 1, image.getHeight(), null, 0, 1))
                        .filter(pixel -> pixel >= GRID_COLOUR && pixel < 0xFFF8F8F8)
                        .count()
                > image.getHeight() / 4;
    }

    private static boolean hasFirstSeries(BufferedImage image, int panel) {
        int width = image.getWidth() / 3;
        return Arrays.stream(image.getRGB(panel * width, 0, width, image.getHeight(), null, 0, width))
                .anyMatch(pixel -> pixel == FIRST_COLOUR);
    }
}
