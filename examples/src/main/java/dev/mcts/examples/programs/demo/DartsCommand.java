package dev.mcts.examples.programs.demo;

import static dev.mcts.continuous.ContinuousPlanners.KR_UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.core.Mcts;
import dev.mcts.examples.problems.Darts;
import dev.mcts.examples.problems.Darts.DartNoise;
import dev.mcts.examples.problems.Darts.DartboardPoint;
import dev.mcts.examples.programs.cli.OptionChecks;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A steady hand should go for the treble 20, a shakier one for the 19, and a wild one for the middle. */
@Command(name = "darts", description = "Finds where to aim a dart, given how much the hand shakes.")
public final class DartsCommand extends DemoCommand {

    @Option(names = "--spread", paramLabel = "MM", description = "The standard deviation of a throw.")
    private double spread = 25;

    public DartsCommand() {
        super(/* simulations= */ 5_000);
    }

    static Decision<DartboardPoint> aim(DartNoise hand, Budget budget, long seed) {
        return Mcts.builder()
                .planner(KR_UCT)
                .actionWidening(10, 0.5)
                // A lucky treble makes any aim look good, so explore little and decide only on thick evidence.
                .exploration(0.15)
                .caution(3)
                .refinementDraws(1)
                .seed(seed)
                .problem(new Darts(), hand)
                .build()
                .search(1, budget);
    }

    @Override
    protected void run() {
        var hand = new DartNoise(OptionChecks.between("--spread", spread, 1, 500));
        Decision<DartboardPoint> decision = aim(hand, budget(), seed);
        tree.save("One dart to throw", decision);
        DartboardPoint aim = decision.action();
        printf("Aim at x = %.0f mm, y = %.0f mm from the bull, in the %d's sector.%n", aim.x(), aim.y(), aim.sector());
    }
}
