package dev.mcts.examples.programs.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.examples.Run;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PolicyCommandTest {
    @Test
    void ordersInBulkOnlyWhenTheTankIsLow(@TempDir Path folder) {
        String file = folder.resolve("inventory.tree").toString();
        Run.output("policy", "learn", file, "--simulations=100");

        List<Double> orders = Run.output("policy", "act", file)
                .lines()
                .skip(1)
                .map(line -> Double.valueOf(line.substring(7, 12)))
                .toList();

        assertThat(orders.get(0)).isBetween(40.0, 75.0);
        assertThat(orders.subList(4, 7)).containsOnly(0.0);
    }
}
