package dev.mcts.examples.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.Budget;
import dev.mcts.examples.Run;
import dev.mcts.examples.experiment.TargetsCommand.Target;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExperimentTest {
    @Test
    void writesEveryPointAndAChart(@TempDir Path folder) throws IOException {
        Run run = Run.of(
                "experiment", "trap", "--episodes=5", "--simulations=300,1", "--milliseconds=0.01", "--out=" + folder);

        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("36/36");
        assertThat(Files.readAllLines(folder.resolve("trap.csv")))
                .hasSize(37)
                .anyMatch(line ->
                        line.startsWith("\"Trap, noise 0.01\",dropped,state tree,simulations,300,5,1.7,1.7,1.7,300,"));
        assertThat(ImageIO.read(folder.resolve("trap.png").toFile()).getWidth()).isPositive();
    }

    @Test
    void coversEachKindOfKnowledge() {
        assertThat(new TreasureExperiment().rows())
                .extracting(CurveExperiment.Row::knowledge)
                .contains(Knowledge.values());
    }

    @Test
    void rootOnlySearchesAtTheFirstStepAlone() {
        assertThat(Task.NOISY_TRAP
                        .play(Contender.STATE_TREE_DEFAULTS, Knowledge.ROOT_ONLY, Budget.simulations(100), 2, 1)
                        .simulations())
                .isEqualTo(50);
    }

    @Test
    void aCurveEndsWhenTheTimeIsUp() {
        Curve curve = new Curve(
                Task.NOISY_TRAP,
                Knowledge.KEPT,
                Contender.UCT_DEFAULTS,
                Axis.SIMULATIONS,
                List.of(1.0, 1e9, 2e9),
                new ArrayList<>());
        AtomicInteger progress = new AtomicInteger();

        new Sweep(4, 100, 0, 1).measure(List.of(curve), progress::incrementAndGet);

        assertThat(curve.points())
                .singleElement()
                .matches(point -> point.result().meanReturn().samples() == 4);
        assertThat(progress).hasValue(3);
    }

    @Test
    void reportsAMissedTarget() {
        StringWriter out = new StringWriter();
        Target safe = new Target(Task.STEADY_TRAP, Contender.UCT_DEFAULTS, Knowledge.KEPT, 100, 10, 1.3);
        Target bold = new Target(Task.STEADY_TRAP, Contender.UCT_DEFAULTS, Knowledge.KEPT, 100, 10, 1.6);

        assertThat(TargetsCommand.check(List.of(bold, safe), 1, new PrintWriter(out)))
                .isFalse();
        assertThat(out.toString()).containsSubsequence("1.6  MISSED", "1.3  holds");
    }

    @Test
    void refusesAFolderThatIsAFileBeforeItStarts(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("notes"), "mine");

        assertThat(Run.refusal("experiment", "treasure", "--out", file.toString()))
                .contains("notes");
        assertThat(file).hasContent("mine");
    }
}
