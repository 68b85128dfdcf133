package dev.mcts.examples.programs.demo;

import static dev.mcts.continuous.ContinuousPlanners.STATE_TREE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import dev.mcts.examples.Run;
import dev.mcts.examples.problems.Heading;
import dev.mcts.examples.problems.TreasureHunt;
import dev.mcts.examples.problems.TreasureHunt.Place;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TreasureCommandTest {
    @Test
    void findsTheTreasureAndDrawsTheCells(@TempDir Path folder) throws IOException {
        Path picture = folder.resolve("cells.png");

        assertThat(Run.output("treasure", "--size=5", "--simulations=20", "--picture=" + picture))
                .contains("Found the treasure");
        assertThat(ImageIO.read(picture.toFile()).getWidth()).isPositive();
    }

    @Test
    void theCellsTileTheFieldAndPointAtTheTreasure() {
        Planner<Place, Heading> planner =
                Mcts.builder().planner(STATE_TREE).seed(1).build(TreasureHunt.withCompass(5));
        planner.search(TreasureHunt.START, Budget.simulations(200));

        List<TreasureCell> cells = TreasureCell.learnedBy(planner, 5);

        assertThat(cells).hasSizeGreaterThan(50);
        assertThat(cells.stream()
                        .mapToDouble(cell -> cell.width() * cell.height())
                        .sum())
                .isCloseTo(25, within(1e-9));
        assertThat(cells.stream()
                        .mapToDouble(
                                cell -> cell.heading().east() + cell.heading().north())
                        .average()
                        .orElseThrow())
                .isGreaterThan(0.3);
    }
}
