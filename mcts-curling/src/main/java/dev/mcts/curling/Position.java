package dev.mcts.curling;

import static dev.mcts.curling.internal.physics.Stones.first;

import dev.mcts.curling.internal.physics.Geometry;
import dev.mcts.curling.internal.physics.Stones;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The stones at rest between two shots of an end, and which shot is next. Immutable. */
public final class Position {
    /** The number of shots in an end. */
    public static final int SHOTS = Stones.SLOTS;

    /** The empty sheet before the first shot. */
    public static final Position START = new Position(new MutablePosition());

    /** How far past a line a stone may be given, since other programs round what they print. */
    static final double ROUNDING = 0.001;

    private static final double MAX_OVERLAP = 0.01;

    /** Nothing writes to it once it is here. */
    final MutablePosition layout;

    Position(MutablePosition layout) {
        this.layout = layout;
    }

    /**
     * Returns the position before a shot, or for shot 16 the one at the end of the end. The side lines are checked when
     * a {@link Curling} is given the position, since they depend on its settings.
     *
     * @throws IllegalArgumentException if the shot is not from 0 to 16, or a stone is listed twice, is not yet thrown,
     *     lies before the hog line or behind the back line, or overlaps another by more than 0.01 m
     */
    public static Position of(int shot, Collection<Stone> stones) {
        if (shot < 0 || shot > SHOTS) {
            throw new IllegalArgumentException("shot must be from 0 to 15, or 16 after the last, but was " + shot);
        }
        var layout = new MutablePosition();
        layout.shot = shot;
        for (Stone stone : stones) {
            requireRoom(layout, stone);
            layout.place(stone.slot(), stone.x(), stone.y());
        }
        layout.rank();
        return new Position(layout);
    }

    private static void requireRoom(MutablePosition layout, Stone stone) {
        if (stone.slot() >= layout.shot) {
            throw impossible(stone, "has not been thrown before shot " + layout.shot);
        } else if ((layout.inPlay() & (1 << stone.slot())) != 0) {
            throw impossible(stone, "is listed twice");
        } else if (stone.y() < Geometry.MIN_Y - ROUNDING) {
            throw impossible(stone, "has not cleared the hog line at y = " + Geometry.HOG_LINE);
        } else if (stone.y() > Geometry.MAX_Y + ROUNDING) {
            throw impossible(stone, "is behind the back line at y = " + Geometry.BACK_LINE);
        }
        for (int slots = layout.inPlay(); slots != 0; slots &= slots - 1) {
            int other = first(slots);
            double distance = Geometry.length(layout.x(other) - stone.x(), layout.y(other) - stone.y());
            if (Geometry.STONE_DIAMETER - distance > MAX_OVERLAP + 1e-9) {
                throw impossible(stone, "overlaps stone " + other);
            }
        }
    }

    static IllegalArgumentException impossible(Stone stone, String why) {
        return new IllegalArgumentException("stone " + stone.slot() + " at " + stone.x() + "," + stone.y() + " " + why);
    }

    /** Returns the next shot, from 0 to 15, or 16 once the end is over. */
    public int shot() {
        return layout.shot;
    }

    /** Returns whether all 16 shots have been played. */
    public boolean isOver() {
        return layout.isOver();
    }

    /** Returns the stones in play, in the order of their slots. */
    public List<Stone> stones() {
        return IntStream.range(0, SHOTS)
                .filter(slot -> (layout.inPlay() & (1 << slot)) != 0)
                .mapToObj(this::stone)
                .toList();
    }

    /** Returns the points that the team with the hammer would get if the end stopped here; negative for a steal. */
    public int score() {
        return layout.score();
    }

    Stone stone(int slot) {
        return new Stone(slot, layout.x(slot), layout.y(slot));
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Position that) || shot() != that.shot() || layout.inPlay() != that.layout.inPlay()) {
            return false;
        }
        for (int slots = layout.inPlay(); slots != 0; slots &= slots - 1) {
            int slot = first(slots);
            if (layout.x(slot) != that.layout.x(slot) || layout.y(slot) != that.layout.y(slot)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = layout.inPlay() * 17 + layout.shot;
        for (int slots = layout.inPlay(); slots != 0; slots &= slots - 1) {
            hash = 31 * (31 * hash + Double.hashCode(layout.x(first(slots)) + 0.0))
                    + Double.hashCode(layout.y(first(slots)));
        }
        return hash;
    }

    @Override
    public String toString() {
        return "Position[shot=" + shot() + ", stones=" + stones() + "]";
    }
}
