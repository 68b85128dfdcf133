package dev.mcts.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChartTest {
    private static final int FIRST_COLOUR = 0xFF0072B2;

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

    private static boolean hasFirstSeries(BufferedImage image, int panel) {
        int width = image.getWidth() / 3;
        return Arrays.stream(image.getRGB(panel * width, 0, width, image.getHeight(), null, 0, width))
                .anyMatch(pixel -> pixel == FIRST_COLOUR);
    }
}
