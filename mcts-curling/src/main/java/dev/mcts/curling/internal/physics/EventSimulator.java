package dev.mcts.curling.internal.physics;

import static dev.mcts.curling.internal.physics.Stones.first;

import org.jspecify.annotations.Nullable;

/**
 * Jumps from one event to the next: an impact, a stop, or the end of a stone's spin.
 *
 * <p>Between events each stone is a {@link Glide}, whose position is known for any time. Most resting stones are ruled
 * out by one look-up. For the other pairs, time advances by the longest step in which the gap cannot close, which
 * never jumps a contact and converges as Newton's method does.
 *
 * <p>Going out of bounds is no event. A stone glides on, and is asked whether it stayed in only when that matters: as it
 * is about to hit another, and at the end of its glide.
 *
 * <p>The only allocation is a slot's {@code Glide}, the first time that it moves, so a simulator is cheap to make for
 * one shot and allocates nothing when it is kept.
 */
public final class EventSimulator implements ShotSimulator {
    private static final double TOUCHING_GAP = 1e-5;
    private static final double RESTING_SPEED = 1e-6;
    private static final double MIN_STEP = 1e-5;
    private static final double NEVER = Double.POSITIVE_INFINITY;
    private static final int NONE = -1;

    private final @Nullable Glide[] glides = new Glide[Stones.SLOTS];
    private final double maxX;
    private final @Nullable Tracer tracer;

    private int moving;
    private double now;

    // The next event: the stone that it happens to, and the one that it hits, if any.
    private double eventTime;
    private int subject;
    private int struck;

    public EventSimulator(double sheetWidth, @Nullable Tracer tracer) {
        this.maxX = Geometry.maxX(sheetWidth);
        this.tracer = tracer;
    }

    @Override
    public void slide(Stones stones, int slot, Body release) {
        moving = 0;
        now = 0;
        glide(slot).copy(release);
        launch(stones, slot);
        while (moving != 0) {
            findNextEvent(stones);
            now = eventTime;
            if (struck == NONE) {
                endGlide(stones);
            } else {
                collide(stones);
            }
        }
    }

    private void findNextEvent(Stones stones) {
        eventTime = NEVER;
        for (int movers = moving; movers != 0; movers &= movers - 1) {
            propose(glide(first(movers)).endTime(), first(movers), NONE);
        }
        for (int movers = moving; movers != 0; movers &= movers - 1) {
            int slot = first(movers);
            Glide mover = glide(slot);
            for (int resting = stones.inPlay() & ~moving; resting != 0; resting &= resting - 1) {
                int other = first(resting);
                double earliest = mover.earliestTouch(stones.x(other), stones.y(other));
                if (earliest < eventTime) {
                    propose(contactWithResting(mover, stones.x(other), stones.y(other), earliest), slot, other);
                }
            }
            for (int later = movers & (movers - 1); later != 0; later &= later - 1) {
                propose(contactBetween(mover, glide(first(later))), slot, first(later));
            }
        }
    }

    private void propose(double time, int slot, int other) {
        if (time < eventTime) {
            eventTime = time;
            subject = slot;
            struck = other;
        }
    }

    private double contactWithResting(Glide mover, double x, double y, double earliest) {
        double time = earliest > now ? earliest : now;
        while (time < eventTime) {
            mover.moveTo(time);
            double distance = Geometry.length(x - mover.x, y - mover.y);
            double closing = ((x - mover.x) * mover.vx + (y - mover.y) * mover.vy) / distance;
            if (closing <= RESTING_SPEED) {
                // No path bends sharply enough to come back to a stone that it is leaving at such close range.
                return NEVER;
            }
            double gap = distance - Geometry.STONE_DIAMETER;
            if (gap <= TOUCHING_GAP) {
                return time;
            }
            double step = safeStep(gap, closing, Ice.MAX_ACCELERATION);
            time += step;
            // The gap left after a step is due to braking and to passing obliquely. If it is tiny, looking is wasted.
            double sidewaysSquared = mover.vx * mover.vx + mover.vy * mover.vy - closing * closing;
            double shortfall = Ice.MAX_ACCELERATION + sidewaysSquared * (0.5 / Geometry.STONE_DIAMETER);
            if (step * step * shortfall <= TOUCHING_GAP) {
                return time;
            }
        }
        return NEVER;
    }

    private double contactBetween(Glide one, Glide other) {
        double time = now;
        while (time < eventTime) {
            one.moveTo(time);
            other.moveTo(time);
            double dx = other.x - one.x;
            double dy = other.y - one.y;
            double distance = Geometry.length(dx, dy);
            double closing = (dx * (one.vx - other.vx) + dy * (one.vy - other.vy)) / distance;
            double gap = distance - Geometry.STONE_DIAMETER;
            if (gap <= TOUCHING_GAP && closing > RESTING_SPEED) {
                return time;
            }
            time += safeStep(gap > 0 ? gap : 0, closing, 2 * Ice.MAX_ACCELERATION);
        }
        return NEVER;
    }

    /** Returns how long a gap stays open at the least. */
    private static double safeStep(double gap, double closing, double acceleration) {
        double step = (Math.sqrt(closing * closing + 2 * acceleration * gap) - closing) * (1 / acceleration);
        return step > MIN_STEP ? step : MIN_STEP;
    }

    private void endGlide(Stones stones) {
        if (catchUp(stones, subject)) {
            glide(subject).spin = 0;
            launch(stones, subject);
        }
    }

    private void collide(Stones stones) {
        if (catchUp(stones, subject) && catchUp(stones, struck)) {
            prepareForImpact(subject).hit(prepareForImpact(struck));
            launch(stones, subject);
            launch(stones, struck);
        }
    }

    private Glide prepareForImpact(int slot) {
        Glide glide = glide(slot);
        if (isMoving(slot)) {
            glide.spin = glide.spinAt(now);
        }
        return glide;
    }

    /** Brings a stone's body to the present, or removes the stone and returns false if it has been out of bounds. */
    private boolean catchUp(Stones stones, int slot) {
        Glide glide = glide(slot);
        if (!isMoving(slot)) {
            glide.restAt(stones.x(slot), stones.y(slot));
        } else if (!glide.staysInUntil(now, maxX)) {
            trace(slot);
            stones.remove(slot);
            moving &= ~(1 << slot);
            return false;
        }
        return true;
    }

    private void launch(Stones stones, int slot) {
        Glide glide = glide(slot);
        trace(slot);
        stones.place(slot, glide.x, glide.y);
        double speed = glide.speed();
        if (speed < RESTING_SPEED) {
            moving &= ~(1 << slot);
        } else {
            moving |= 1 << slot;
            glide.launch(now, speed);
        }
    }

    private void trace(int slot) {
        if (tracer != null && isMoving(slot)) {
            glide(slot).trace(slot, now, maxX, tracer);
        }
    }

    private boolean isMoving(int slot) {
        return (moving & (1 << slot)) != 0;
    }

    private Glide glide(int slot) {
        Glide glide = glides[slot];
        if (glide == null) {
            glide = new Glide();
            glides[slot] = glide;
        }
        return glide;
    }
}
