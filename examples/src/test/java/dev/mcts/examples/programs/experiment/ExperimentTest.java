package dev.mcts.examples.programs.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.Budget;
import dev.mcts.examples.Run;
import dev.mcts.examples.problems.Trap;
import dev.mcts.examples.programs.experiment.TargetsCommand.Target;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleSupplier;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExperimentTest {
    @Test
    void writesEveryPointAndAChart(@TempDir Path folder) throws IOException {
        Run run = Run.of(
                "experiment", "trap", "--episodes=5", "--simulations=300,1", "--milliseconds=0.01", "--out=" + folder);

        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("100%");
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
                .contains(Reuse.values());
    }

    @Test
    void rootOnlySearchesAtTheFirstStepAlone() {
        assertThat(Task.NOISY_TRAP
                        .play(Contender.STATE_TREE_DEFAULTS, Reuse.ROOT_ONLY, Budget.simulations(100), 2, 1)
                        .simulations())
                .isEqualTo(50);
    }

    @Test
    void aCurveEndsWhenTheTimeIsUp() {
        ReturnCurve curve = curve(1.0, 1e9, 2e9);
        List<Double> progress = new ArrayList<>();

        new Sweep(4, 100, 10, 1, new AtomicInteger()::getAndIncrement).measure(List.of(curve), progress::add);

        assertThat(curve.measured()).singleElement().matches(point -> point.episodes() > 4);
        assertThat(progress).isSorted().endsWith(1.0);
    }

    @Test
    void aColdStartDoesNotEndACurve() {
        AtomicInteger planners = new AtomicInteger();
        Task<?, ?> counted = new Task<>("", new Trap(0.1), rng -> Trap.START, 0, builder -> planners.incrementAndGet());
        ReturnCurve curve =
                ReturnCurve.over(List.of(1.0, 10.0), counted, Reuse.KEPT, Contender.DPW_DEFAULTS, Axis.SIMULATIONS);
        DoubleSupplier clock = () -> planners.get() == 0 ? 0 : 5 + 0.001 * planners.get();

        new Sweep(4, 30, 10, 1, clock).measure(List.of(curve), share -> {});

        assertThat(curve.points()).map(Measurement::episodes).containsExactly(30, 30);
        assertThat(curve.points()).map(Measurement::simulations).containsExactly(1.0, 10.0);
    }

    @Test
    void eachBatchPlaysNewEpisodes() {
        ReturnCurve once = curve(1.0);
        ReturnCurve twice = curve(1.0);

        new Sweep(50, 50, 1, 1, () -> 0).measure(List.of(once), share -> {});
        new Sweep(50, 100, 1, 1, () -> 0).measure(List.of(twice), share -> {});

        assertThat(twice.points().get(0).meanReturn().mean())
                .isNotCloseTo(once.points().get(0).meanReturn().mean(), within(1e-9));
    }

    @Test
    void reportsAMissedTarget() {
        StringWriter out = new StringWriter();
        Target safe = new Target(Task.STEADY_TRAP, Contender.UCT_DEFAULTS, Reuse.KEPT, 100, 10, 1.3);
        Target bold = new Target(Task.STEADY_TRAP, Contender.UCT_DEFAULTS, Reuse.KEPT, 100, 10, 1.6);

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

    private static ReturnCurve curve(Double... budgets) {
        return ReturnCurve.over(
                List.of(budgets), Task.NOISY_TRAP, Reuse.KEPT, Contender.DPW_DEFAULTS, Axis.SIMULATIONS);
    }
}
