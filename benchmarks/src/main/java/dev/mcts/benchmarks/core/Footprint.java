package dev.mcts.benchmarks.core;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.lang.ref.Reference;
import java.util.Locale;

/** Prints the heap that a long search of Connect Four retains, which JMH cannot measure. */
public final class Footprint {
    private static final int SIMULATIONS = 2_000_000;

    private Footprint() {}

    public static void main(String[] args) {
        for (boolean solver : new boolean[] {false, true}) {
            System.out.format(Locale.ROOT, "solver(%b): %.1f bytes a simulation%n", solver, bytesASimulation(solver));
        }
    }

    private static double bytesASimulation(boolean solver) {
        long before = liveBytes();
        // No cap: recycling would hide nodes.
        Planner<ConnectFourBoard, Integer> planner = Mcts.builder()
                .planner(UCT)
                .solver(solver)
                .maxNodes(10 * SIMULATIONS)
                .seed(1)
                .build(new ConnectFour());
        long simulations = planner.search(ConnectFourBoard.EMPTY, Budget.simulations(SIMULATIONS))
                .simulations();
        try {
            return (double) (liveBytes() - before) / simulations;
        } finally {
            Reference.reachabilityFence(planner);
        }
    }

    private static long liveBytes() {
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        memory.gc();
        return memory.getHeapMemoryUsage().getUsed();
    }
}
