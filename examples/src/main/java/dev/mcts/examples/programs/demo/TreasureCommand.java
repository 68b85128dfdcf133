package dev.mcts.examples.programs.demo;

import static dev.mcts.continuous.ContinuousPlanners.STATE_TREE;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.core.Mcts;
import dev.mcts.examples.problems.Heading;
import dev.mcts.examples.problems.TreasureHunt;
import dev.mcts.examples.problems.TreasureHunt.Place;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.OutputFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The loop of an agent: search, act, see what happened, and search again with the same planner, which remembers. */
@Command(name = "treasure", description = "Walks to a treasure, and can draw what the state tree learned.")
public final class TreasureCommand extends DemoCommand {

    @Option(names = "--size", paramLabel = "D", description = "The side of the field, from 3 to 50.")
    private int size = 15;

    @Option(names = "--any-angle", description = "Allows every heading, not just eight.")
    private boolean anyAngle;

    @Option(names = "--root-only", description = "Searches before the first step only, and then acts from memory.")
    private boolean rootOnly;

    @Option(names = "--picture", paramLabel = "FILE", description = "Draws the learned cells as a PNG file.")
    private @Nullable Path picture;

    public TreasureCommand() {
        super(/* simulations= */ 100);
    }

    @Override
    protected void run() throws IOException {
        OptionChecks.between("--size", size, 3, 50);
        Budget budget = budget();
        if (picture != null) {
            OutputFiles.prepare(picture);
        }
        TreasureHunt hunt = anyAngle ? TreasureHunt.withAnyAngle(size) : TreasureHunt.withCompass(size);
        Planner<Place, Heading> planner =
                Mcts.builder().planner(STATE_TREE).seed(seed).build(hunt);

        List<Place> trail = walk(hunt, planner, budget);

        if (picture != null) {
            OutputFiles.writePng(picture, TreasurePicture.draw(hunt, TreasureCell.learnedBy(planner, size), trail));
            out().println("Wrote " + picture);
        }
    }

    private List<Place> walk(TreasureHunt hunt, Planner<Place, Heading> planner, Budget budget) {
        // The world has chance of its own, which the planner cannot foresee.
        UniformRandomProvider world = RandomSource.SPLIT_MIX_64.create(seed);
        Place place = TreasureHunt.START;
        List<Place> trail = new ArrayList<>(List.of(place));
        double total = 0;
        while (!hunt.isTerminal(place)) {
            // A budget of zero answers from memory alone.
            Budget now = rootOnly && place.steps() > 0 ? Budget.simulations(0) : budget;
            Heading heading = tree.saveFirst(place, planner.search(place, now)).action();
            printf("%3d  at (%5.2f, %5.2f) head %s%n", place.steps(), place.x(), place.y(), heading);

            Step<Place> step = hunt.step(place, heading, world);
            total += step.reward();
            place = step.state();
            trail.add(place);
        }
        String ending = hunt.isTreasure(place.x(), place.y())
                ? "Found the treasure"
                : hunt.isHole(place.x(), place.y()) ? "Fell in the hole" : "Ran out of time";
        printf("%s after %d steps: return %.3f%n", ending, place.steps(), total);
        return trail;
    }
}
