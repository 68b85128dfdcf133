package dev.mcts.continuous;

import static dev.mcts.api.Budget.simulations;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

/** The default node cap follows the heap, so this runs in a JVM of its own. */
class SmallHeapTest {
    private static final int AXES = 26;
    private static final int STEPS = 20;

    /** About 256 bytes. */
    private static final class Point {
        final double[] coordinates;
        final int time;

        Point(double[] coordinates, int time) {
            this.coordinates = coordinates;
            this.time = time;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Point point && time == point.time && Arrays.equals(coordinates, point.coordinates);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(coordinates);
        }
    }

    /** Every step lands anywhere, so that each one wants a node of its own. */
    private static final class Scatter implements ContinuousMdp<Point, Integer> {
        @Override
        public ActionSpace<Integer> actions(Point point) {
            return ActionSpace.range(0, 2);
        }

        @Override
        public Step<Point> step(Point point, Integer action, UniformRandomProvider rng) {
            double[] coordinates = new double[AXES];
            Arrays.setAll(coordinates, axis -> rng.nextDouble());
            return new Step<>(new Point(coordinates, point.time + 1), coordinates[action]);
        }

        @Override
        public boolean isTerminal(Point point) {
            return point.time == STEPS;
        }

        @Override
        public Box bounds() {
            double[] ones = new double[AXES];
            Arrays.fill(ones, 1);
            return Box.of(new double[AXES], ones);
        }

        @Override
        public double[] coordinates(Point point) {
            return point.coordinates;
        }

        @Override
        public int stage(Point point) {
            return point.time;
        }
    }

    /** Searches with each kind until it has stopped growing, and then prints its name. */
    static final class FillEveryKind {
        public static void main(String[] args) {
            Point start = new Point(new double[AXES], 0);
            for (Variant variant : List.of(Variant.STATE_TREE, Variant.WUCT, Variant.DPW, Variant.KR_UCT)) {
                Planner<Point, Integer> planner = variant.build(new Scatter());
                long before = -1;
                long nodes = 0;
                while (nodes > before) {
                    before = nodes;
                    nodes = planner.search(start, simulations(200)).nodes();
                }
                System.out.println(nodes > 200 ? variant : variant + " stopped at " + nodes + " nodes");
            }
        }

        private FillEveryKind() {}
    }

    @Test
    void everyKindReachesItsDefaultCapBeforeTheHeapIsFull() throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx16m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        FillEveryKind.class.getName())
                .redirectErrorStream(true)
                .start();

        String output = new String(process.getInputStream().readAllBytes(), UTF_8);

        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output.lines()).contains("STATE_TREE", "WUCT", "DPW", "KR_UCT");
    }
}
