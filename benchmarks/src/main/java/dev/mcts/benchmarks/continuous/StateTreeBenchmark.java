package dev.mcts.benchmarks.continuous;

import static dev.mcts.continuous.ContinuousPlanners.STATE_TREE;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.Budget;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Kernels;
import dev.mcts.api.Step;
import dev.mcts.continuous.StateTreeBuilder;
import dev.mcts.core.Mcts;
import dev.mcts.examples.problems.Heading;
import dev.mcts.examples.problems.TreasureHunt;
import dev.mcts.examples.problems.TreasureHunt.Place;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What the state tree adds to a step of Treasure Hunt. The rows that end in {@code :steps} give the time of one. */
@Fork(2)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class StateTreeBenchmark {
    private static final TreasureHunt HUNT = TreasureHunt.withCompass(15);
    private static final int SIMULATIONS = 500;

    /** Simulations get shorter as the planner learns, so their steps have to be counted. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.OPERATIONS)
    public static class Counter {
        public long steps;
    }

    private record CountedHunt(Counter counter) implements ContinuousMdp<Place, Heading> {
        @Override
        public Step<Place> step(Place place, Heading heading, UniformRandomProvider rng) {
            counter.steps++;
            return HUNT.step(place, heading, rng);
        }

        @Override
        public ActionSpace<Heading> actions(Place place) {
            return HUNT.actions(place);
        }

        @Override
        public boolean isTerminal(Place place) {
            return HUNT.isTerminal(place);
        }

        @Override
        public Box bounds() {
            return HUNT.bounds();
        }

        @Override
        public double[] coordinates(Place place) {
            return HUNT.coordinates(place);
        }
    }

    private long seed;

    /** Random steps with no planner. */
    @Benchmark
    public Place bare(Counter counter) {
        CountedHunt hunt = new CountedHunt(counter);
        List<Heading> headings = hunt.actions(TreasureHunt.START).listed();
        UniformRandomProvider rng = RandomSource.XO_RO_SHI_RO_128_PP.create(seed++);
        Place place = TreasureHunt.START;
        for (int step = 0; step < 100_000; step++) {
            place = hunt.step(
                            place.over() ? TreasureHunt.START : place, headings.get(rng.nextInt(headings.size())), rng)
                    .state();
        }
        return place;
    }

    @Benchmark
    public Heading planned(Counter counter) {
        return search(builder(), SIMULATIONS, counter);
    }

    @Benchmark
    public Heading plannedTenTimesLonger(Counter counter) {
        return search(builder(), 10 * SIMULATIONS, counter);
    }

    @Benchmark
    public Heading plannedWithKernel(Counter counter) {
        return search(builder().kernel(Kernels.gaussian(0.5)), SIMULATIONS, counter);
    }

    private StateTreeBuilder builder() {
        return Mcts.builder().planner(STATE_TREE).seed(seed++);
    }

    private static Heading search(StateTreeBuilder builder, int simulations, Counter counter) {
        return builder.build(new CountedHunt(counter))
                .search(TreasureHunt.START, Budget.simulations(simulations))
                .action();
    }
}
