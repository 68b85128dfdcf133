package dev.mcts.curling.internal.physics;

import static dev.mcts.curling.internal.physics.Stones.first;

import java.util.Arrays;

/**
 * Advances in frames of a millisecond, as the official program does. It uses none of the tables, which makes it the
 * oracle for {@link EventSimulator} in tests and its baseline in benchmarks.
 */
public final class SteppingSimulator implements ShotSimulator {
    private static final double FRAME = 0.001;

    private final Body[] bodies = new Body[Stones.SLOTS];
    private final double maxX;

    public SteppingSimulator(double sheetWidth) {
        maxX = Geometry.maxX(sheetWidth);
        Arrays.setAll(bodies, slot -> new Body());
    }

    @Override
    public void slide(Stones stones, int slot, Body release) {
        for (int slots = stones.inPlay(); slots != 0; slots &= slots - 1) {
            bodies[first(slots)].restAt(stones.x(first(slots)), stones.y(first(slots)));
        }
        bodies[slot].copy(release);
        stones.place(slot, release.x, release.y);
        do {
            removeOrSlow(stones);
            collide(stones);
        } while (move(stones));
    }

    private void removeOrSlow(Stones stones) {
        for (int slots = stones.inPlay(); slots != 0; slots &= slots - 1) {
            Body body = bodies[first(slots)];
            if (Geometry.isOut(body.x, body.y, maxX)) {
                stones.remove(first(slots));
            } else if (isMoving(body)) {
                slow(body);
            }
        }
    }

    private static void slow(Body body) {
        double speed = body.speed();
        double kept = 1 - Ice.deceleration(speed) * FRAME / speed;
        if (kept <= 0) {
            body.restAt(body.x, body.y);
            return;
        }
        double curl = Math.signum(body.spin) * Ice.curlRate(speed, Math::pow) * FRAME;
        double cos = kept * Math.cos(curl);
        double sin = kept * Math.sin(curl);
        double vx = body.vx;
        body.vx = vx * cos - body.vy * sin;
        body.vy = vx * sin + body.vy * cos;
        body.spin = Math.copySign(Math.max(0, Math.abs(body.spin) - Ice.spinLossRate(speed) * FRAME), body.spin);
    }

    private void collide(Stones stones) {
        for (int slots = stones.inPlay(); slots != 0; slots &= slots - 1) {
            Body one = bodies[first(slots)];
            for (int later = slots & (slots - 1); later != 0; later &= later - 1) {
                Body other = bodies[first(later)];
                double dx = other.x - one.x;
                double dy = other.y - one.y;
                if (dx * dx + dy * dy <= Geometry.STONE_DIAMETER * Geometry.STONE_DIAMETER) {
                    one.hit(other);
                }
            }
        }
    }

    /** Returns whether any stone moved. */
    private boolean move(Stones stones) {
        boolean moved = false;
        for (int slots = stones.inPlay(); slots != 0; slots &= slots - 1) {
            Body body = bodies[first(slots)];
            if (isMoving(body)) {
                body.x += body.vx * FRAME;
                body.y += body.vy * FRAME;
                stones.place(first(slots), body.x, body.y);
                moved = true;
            }
        }
        return moved;
    }

    private static boolean isMoving(Body body) {
        return body.vx != 0 || body.vy != 0;
    }
}
