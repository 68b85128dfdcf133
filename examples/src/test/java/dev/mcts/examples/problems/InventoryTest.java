package dev.mcts.examples.problems;

import static dev.mcts.testkit.MctsAssertions.assertThatMdp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.Step;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InventoryTest {
    private static final int LEVELS = 101;

    private final Inventory inventory = new Inventory();

    @Test
    void obeysTheContract() {
        assertThatMdp(inventory).obeysContractFrom(0.0);
    }

    @Test
    void chargesForADeliveryOnlyIfThereIsOne() {
        assertThat(Inventory.day(15, 0, 5)).isEqualTo(new Step<>(10.0, 25 - 1));
        assertThat(Inventory.day(5, 10, 20)).isEqualTo(new Step<>(0.0, 75 - 30 - 20));
    }

    @Test
    void theReorderRuleIsWhatValueIterationFinds() {
        double[] values = new double[LEVELS];
        for (int sweep = 0; sweep < 120; sweep++) {
            for (int stock = 0; stock < LEVELS; stock++) {
                values[stock] = worth(stock, bestOrder(stock, values), values);
            }
        }

        for (int stock = 0; stock < LEVELS; stock++) {
            assertThat(Inventory.reorder(stock)).as("stock %d", stock).isCloseTo(bestOrder(stock, values), within(1.0));
        }
    }

    private int bestOrder(int stock, double[] values) {
        return IntStream.range(0, LEVELS - stock)
                .boxed()
                .max(Comparator.comparingDouble(order -> worth(stock, order, values)))
                .orElseThrow();
    }

    /** Averages over the demand by the trapezoid rule, which keeps the stock whole. */
    private double worth(int stock, int order, double[] values) {
        double sum = 0;
        for (int demand = 0; demand <= 20; demand++) {
            Step<Double> day = Inventory.day(stock, order, demand);
            sum += (demand % 20 == 0 ? 0.5 : 1)
                    * (day.reward() + inventory.discount() * values[day.state().intValue()]);
        }
        return sum / 20;
    }
}
