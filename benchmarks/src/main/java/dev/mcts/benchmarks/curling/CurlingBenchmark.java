package dev.mcts.benchmarks.curling;

import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import dev.mcts.curling.Curling;
import dev.mcts.curling.Position;
import dev.mcts.curling.Shot;
import dev.mcts.curling.Turn;
import dev.mcts.curling.internal.physics.Body;
import dev.mcts.curling.internal.physics.EventSimulator;
import dev.mcts.curling.internal.physics.Simulator;
import dev.mcts.curling.internal.physics.SteppingSimulator;
import dev.mcts.curling.internal.physics.Stones;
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

    private record Recorded(Stones before, int slot, Body release) {}

    private final UniformRandomProvider rng = RandomSource.XO_SHI_RO_256_PP.create(1L);
    private final Recorded[] shots = recordPlayouts(rng);
    private final Simulator event = new EventSimulator(GAME.sheetWidth(), null);
    private final Simulator stepping = new SteppingSimulator(GAME.sheetWidth());
    private final Stones stones = new Stones();
    private final Rollout<Position> rollout = GAME.newRollout();
    private final Returns returns = new Returns(2);
    private int next;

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

    private int replay(Simulator simulator) {
        Recorded shot = shots[next];
        next = (next + 1) % SHOTS;
        stones.copyStones(shot.before());
        simulator.slide(stones, shot.slot(), shot.release());
        return stones.inPlay();
    }

    private static Recorded[] recordPlayouts(UniformRandomProvider rng) {
        var shots = new Recorded[SHOTS];
        Position position = Position.START;
        for (int index = 0; index < SHOTS; index++) {
            Shot intended = GAME.solve(position, GAME.policy().choose(position, rng));
            Shot shot = GAME.noise(position.shot()).perturb(intended, rng);
            shots[index] = recordShot(position, shot);
            Position after = GAME.execute(position, shot).position();
            position = after.isOver() ? Position.START : after;
        }
        return shots;
    }

    private static Recorded recordShot(Position position, Shot shot) {
        var before = new Stones();
        position.stones().forEach(stone -> before.place(stone.slot(), stone.x(), stone.y()));
        var release = new Body();
        release.vx = shot.vx();
        release.vy = shot.vy();
        release.spin = shot.turn() == Turn.CCW ? Body.RELEASE_SPIN : -Body.RELEASE_SPIN;
        return new Recorded(before, position.shot(), release);
    }
}
