package dev.mcts.continuous;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import java.util.stream.IntStream;

/** Two noisy strides: staying short of 1 pays 0.7 a step, and landing beyond 1.7 pays 1. The best is 1.692. */
final class Trap extends Line<Double> {
    static final Spot ORIGIN = new Spot(0, 0);

    private static final ActionSpace<Double> STRIDES = ActionSpace.of(
            IntStream.rangeClosed(0, 8).mapToObj(eighths -> eighths / 8.0).toList());

    Trap() {
        super(2, spot -> STRIDES, (spot, stride, rng) -> {
            double x = spot.x() + stride + rng.nextDouble(-0.1, 0.1);
            return spot.moveTo(x, x < 1 ? 0.7 : x > 1.7 ? 1 : 0);
        });
    }

    @Override
    public Box bounds() {
        return Box.of(-0.2, 2.2);
    }
}
