package dev.mcts.examples.programs.demo;

import static dev.mcts.api.Kernels.gaussian;
import static dev.mcts.continuous.ContinuousPlanners.STATE_TREE;
import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import dev.mcts.core.Comparison;
import dev.mcts.core.Episodes;
import dev.mcts.core.Mcts;
import dev.mcts.core.UctBuilder;
import dev.mcts.examples.problems.Trap;
import dev.mcts.examples.problems.Trap.Position;
import dev.mcts.examples.programs.cli.OptionChecks;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The library in three steps: build a planner, ask it for a decision, and measure it over whole episodes. */
@Command(name = "trap", description = "Shows the state tree clearing a trap that UCT stays away from.")
public final class TrapCommand extends DemoCommand {

    @Option(names = "--noise", paramLabel = "R", description = "The most by which a jump is off, up to 0.125.")
    private double noise = 0.1;

    @Option(names = "--episodes", paramLabel = "N", description = "Episodes behind each mean return.")
    private int episodes = 1_000;

    public TrapCommand() {
        super(/* simulations= */ 300);
        seed = 42;
    }

    @Override
    protected void run() {
        Trap trap = new Trap(OptionChecks.between("--noise", noise, 0, Trap.MAX_NOISE));
        OptionChecks.between("--episodes", episodes, 2, OptionChecks.MAX_EPISODES);
        Budget budget = budget();
        out().println(
                        "Two noisy jumps, each of 0 to 1. Landing short of 1 pays 0.7, past 1.7 pays 1, and between nothing.");
        printf("Staying near the start earns 1.4. Jumping 0.875 and then 1 earns %.3f.%n", trap.optimum());

        out().println("\nThe state tree's first jump:");
        out().println(stateTree(trap, seed).search(Trap.START, budget));
        out().println("\nUCT's first jump:");
        out().println(tree.save(
                Trap.START, uct(seed).treeView(tree.nodes()).build(trap).search(Trap.START, budget)));

        Comparison comparison = Episodes.of(trap, Trap.START)
                .count(episodes)
                .seed(seed)
                .planner("state tree", budget, episodeSeed -> stateTree(trap, episodeSeed))
                .planner("UCT", budget, episodeSeed -> uct(episodeSeed).build(trap))
                .play();
        out().println();
        out().println(comparison);
        out().println("\n./run --help lists the other examples.");
    }

    /** Shares what it learns between nearby landings, and so finds the second jump. */
    private static Planner<Position, Double> stateTree(Trap trap, long seed) {
        return Mcts.builder()
                .planner(STATE_TREE)
                .kernel(gaussian(0.5))
                .seed(seed)
                .build(trap);
    }

    /** Never lands in the same place twice, and so judges each first jump by random second ones. */
    private static UctBuilder uct(long seed) {
        return Mcts.builder().planner(UCT).seed(seed);
    }
}
