package dev.mcts.examples.programs.demo;

import static dev.mcts.continuous.ContinuousPlanners.KR_UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.core.Mcts;
import dev.mcts.examples.problems.DartNoise;
import dev.mcts.examples.problems.DartboardPoint;
import dev.mcts.examples.problems.Darts;
import dev.mcts.examples.programs.cli.OptionChecks;
import dev.mcts.examples.programs.cli.TreeOption;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A steady hand should go for the treble 20, a shakier one for the 19, and a wild one for the middle. */
@Command(name = "darts", description = "Finds where to aim a dart, given how much the hand shakes.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
public final class DartsCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Option(
            names = "--spread",
            paramLabel = "MM",
            description = "The standard deviation of a throw. Default: ${DEFAULT-VALUE}.")
    double spread = 25;

    @Option(names = "--simulations", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    int simulations = 5_000;

    @Option(names = "--seed", paramLabel = "N", description = "Repeats a run. Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    @Mixin
    final TreeOption tree = new TreeOption();

    static Decision<DartboardPoint> aim(DartNoise hand, int simulations, long seed) {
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
                .search(1, Budget.simulations(simulations));
    }

    @Override
    public void run() {
        var hand = new DartNoise(OptionChecks.between("--spread", spread, 1, 500));
        tree.check();
        Decision<DartboardPoint> decision = aim(hand, OptionChecks.atLeast("--simulations", simulations, 1), seed);
        tree.save("One dart to throw", decision);
        DartboardPoint aim = decision.action();
        spec.commandLine()
                .getOut()
                .printf(
                        Locale.ROOT,
                        "Aim at x = %.0f mm, y = %.0f mm from the bull, in the %d's sector.%n",
                        aim.x(),
                        aim.y(),
                        aim.sector());
    }
}
