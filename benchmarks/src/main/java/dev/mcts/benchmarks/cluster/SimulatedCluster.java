package dev.mcts.benchmarks.cluster;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import dev.mcts.cluster.ProblemDefinition;
import dev.mcts.cluster.SearchWorker;
import dev.mcts.cluster.Workers;
import dev.mcts.cluster.scripted.ScriptedTransport;
import dev.mcts.cluster.spi.Codec;
import dev.mcts.cluster.spi.Transport;
import dev.mcts.core.Matches;
import dev.mcts.core.Mcts;
import dev.mcts.core.UctSetup;
import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import dev.mcts.examples.problems.ConnectFourCodec;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletionStage;
import java.util.function.IntFunction;

/**
 * Both schemes in virtual time, on 4, 16 and 64 workers or on the counts given as arguments. The searches and the
 * protocol are the real ones, and only the costs are a model.
 *
 * <p>Strength is the score at Connect Four against one thread with eight times the time.
 */
public final class SimulatedCluster {
    private static final long ROLLOUT_NANOS = 1_000_000;
    private static final long LATENCY_NANOS = 250_000;

    /** The planner's own costs, which bound leaf search. */
    private static final long REQUEST_NANOS = 30_000;

    private static final long EDGE_NANOS = 2_000;

    private static final Duration TIME = Duration.ofMillis(100);
    private static final int RUNGS = 7;
    private static final Budget REFERENCE = budget(8, 1);
    private static final int OPENINGS = 800;

    /** Fewer, since one thread has to import the shared levels for every worker. */
    private static final int ROOT_OPENINGS = 100;

    private static final int OPENING_MOVES = 3;
    private static final ConnectFour GAME = new ConnectFour();

    private SimulatedCluster() {}

    public static void main(String[] args) {
        System.out.println("Simulated, with " + 2 * OPENINGS + " games a row, or " + 2 * ROOT_OPENINGS + " for root");
        List<double[]> rungs = new ArrayList<>();
        for (int rung = 0; rung < RUNGS; rung++) {
            rungs.add(scores(SimulatedCluster::alone, budget(1 << rung, 1), OPENINGS));
            System.out.format(
                    Locale.ROOT, "one thread, %2dx time: score %.1f%%%n", 1 << rung, percent(rungs.get(rung)));
        }
        Ladder ladder = new Ladder(rungs);
        for (String scheme : List.of("leaves", "root")) {
            for (String count : args.length == 0 ? new String[] {"64", "16", "4"} : args) {
                int workers = Integer.parseInt(count);
                int openings = scheme.equals("root") ? ROOT_OPENINGS : OPENINGS;
                double[] scores = scores(seed -> onWorkers(scheme, workers, seed), budget(1, workers), openings);
                System.out.format(
                        Locale.ROOT,
                        "%2d workers, %-6s: %4.1fx simulations in a second, score %.1f%%, strength speed-up %s%n",
                        workers,
                        scheme,
                        simulationsInASecond(onWorkers(scheme, workers, 0)) / simulationsInASecond(alone(0)),
                        percent(scores),
                        ladder.speedUp(scores));
            }
        }
    }

    /** Returns the score of each random opening, played from both seats. A draw is half a win. */
    private static double[] scores(
            IntFunction<Planner<ConnectFourBoard, Integer>> planners, Budget budget, int openings) {
        return Matches.of(GAME, ConnectFourBoard.EMPTY)
                .rounds(openings)
                .randomOpening(OPENING_MOVES)
                .threads(1)
                .planner("tested", budget, seed -> planners.apply((int) seed))
                .planner("reference", REFERENCE, seed -> alone((int) seed))
                .play()
                .scores("tested");
    }

    /** A simulation that ends in a proof costs no virtual time, so the count needs a limit too: twice what fits. */
    private static Budget budget(int times, int workers) {
        Duration time = TIME.multipliedBy(times);
        return Budget.time(time).or(Budget.simulations(2L * workers * time.toNanos() / ROLLOUT_NANOS));
    }

    private static double percent(double[] scores) {
        return 100 * Arrays.stream(scores).average().orElseThrow();
    }

    private static double simulationsInASecond(Planner<ConnectFourBoard, Integer> planner) {
        return (double) planner.search(ConnectFourBoard.EMPTY, Budget.time(Duration.ofSeconds(1)))
                .simulations();
    }

    private static Planner<ConnectFourBoard, Integer> alone(int seed) {
        return setup(newNetwork(), seed).build();
    }

    private static Planner<ConnectFourBoard, Integer> onWorkers(String scheme, int count, int seed) {
        ScriptedTransport network = newNetwork();
        ProblemDefinition<ConnectFourBoard, Integer> definition = ProblemDefinition.of(
                "simulated", 1, new ConnectFourCodec(), new CostlyActions(network), parameters -> setup(network, seed));
        for (int worker = 0; worker < count; worker++) {
            network.join("worker " + worker, SearchWorker.of(1, definition)::handle);
        }
        Transport transport = new CostlyTransport(network);
        return setup(network, seed)
                .workers(
                        scheme.equals("root")
                                ? Workers.root(transport, definition)
                                : Workers.leaves(transport, definition))
                .build();
    }

    private static ScriptedTransport newNetwork() {
        return new ScriptedTransport(() -> LATENCY_NANOS);
    }

    private static UctSetup<ConnectFourBoard, Integer> setup(ScriptedTransport clock, int seed) {
        return Mcts.builder()
                .planner(UCT)
                .seed(seed)
                .ticker(clock::nanoTime)
                .problem(GAME)
                .rolloutFactory(() -> new CostlyRollout(() -> clock.spend(ROLLOUT_NANOS)));
    }

    /** An action is written for each edge of a leaf's path, and for each that root search shares. */
    private record CostlyActions(ScriptedTransport clock) implements Codec<Integer> {
        @Override
        public void write(Integer column, DataOutput out) throws IOException {
            clock.spend(EDGE_NANOS);
            out.writeByte(column);
        }

        @Override
        public Integer read(DataInput in) throws IOException {
            return in.readUnsignedByte();
        }
    }

    private record CostlyTransport(ScriptedTransport network) implements Transport {
        @Override
        public List<String> workers() {
            return network.workers();
        }

        @Override
        public CompletionStage<byte[]> send(String worker, byte[] request) {
            network.spend(REQUEST_NANOS);
            return network.send(worker, request);
        }

        @Override
        public void idle(long nanos) {
            network.idle(nanos);
        }
    }
}
