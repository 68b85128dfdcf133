package dev.mcts.benchmarks.curling;

import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import dev.mcts.curling.Curling;
import dev.mcts.curling.Position;
import dev.mcts.curling.Shot;
import dev.mcts.curling.Turn;
import dev.mcts.curling.internal.physics.Body;
import dev.mcts.curling.internal.physics.EventSimulator;
import dev.mcts.curling.internal.physics.ShotSimulator;
import dev.mcts.curling.internal.physics.SteppingSimulator;
import dev.mcts.curling.internal.physics.Stones;
import java.nio.DoubleBuffer;
import java.util.stream.DoubleStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Shots a second. Both simulators replay the same recorded playouts; {@code -prof gc} shows what they allocate. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class CurlingBenchmark {
    private static final Curling GAME = Curling.STANDARD;

    /** Too many for the processor to learn their branches. */
    private static final int SHOTS = 1_024 * Position.SHOTS;

    private static final Stones EMPTY_SHEET = new Stones();

    private final UniformRandomProvider rng = RandomSource.XO_SHI_RO_256_PP.create(1L);
    private final DoubleBuffer recording = recordPlayouts(rng);
    private final ShotSimulator event = new EventSimulator(GAME.sheetWidth(), null);
    private final ShotSimulator stepping = new SteppingSimulator(GAME.sheetWidth());
    private final Stones stones = new Stones();
    private final Body release = new Body();
    private final Rollout<Position> rollout = GAME.newRollout();
    private final Returns returns = new Returns(2);

    @Benchmark
    public int eventSimulator() {
        return replay(event);
    }

    @Benchmark
    public int steppingSimulator() {
        return replay(stepping);
    }

    /** All that a shot of a rollout takes: the policy, the solver, noise, physics and rules. */
    @Benchmark
    @OperationsPerInvocation(Position.SHOTS)
    public double playout() {
        rollout.run(Position.START, Position.SHOTS, rng, returns);
        return returns.get(0);
    }

    private int replay(ShotSimulator simulator) {
        if (!recording.hasRemaining()) {
            recording.rewind();
        }
        stones.copyStones(EMPTY_SHEET);
        for (int left = (int) recording.get(); left > 0; left--) {
            stones.place((int) recording.get(), recording.get(), recording.get());
        }
        release.vx = recording.get();
        release.vy = recording.get();
        release.spin = recording.get();
        simulator.slide(stones, (int) recording.get(), release);
        return stones.inPlay();
    }

    /** Packs the shots into one array. As objects, fetching them from memory would take a third of the time measured. */
    private static DoubleBuffer recordPlayouts(UniformRandomProvider rng) {
        DoubleStream.Builder numbers = DoubleStream.builder();
        Position position = Position.START;
        for (int index = 0; index < SHOTS; index++) {
            Shot intended = GAME.solve(position, GAME.policy().choose(position, rng));
            Shot shot = GAME.noise(position.shot()).perturb(intended, rng);
            numbers.add(position.stones().size());
            position.stones()
                    .forEach(stone -> numbers.add(stone.slot()).add(stone.x()).add(stone.y()));
            double spin = shot.turn() == Turn.CCW ? Body.RELEASE_SPIN : -Body.RELEASE_SPIN;
            numbers.add(shot.vx()).add(shot.vy()).add(spin).add(position.shot());
            Position after = GAME.execute(position, shot).position();
            position = after.isOver() ? Position.START : after;
        }
        return DoubleBuffer.wrap(numbers.build().toArray());
    }
}
