package dev.mcts.go.internal.scoring;

import dev.mcts.go.internal.board.Area;
import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.board.Points;
import dev.mcts.go.internal.playout.Playout;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Who ends up with each point in playouts from a board, of which each colour starts half. */
public final class PlayoutOwners {
    /** A point is owned if about 80% of the playouts agree. */
    public static final double OWNED_FROM = 0.6;

    private static final int PLAYOUTS = 1_000;
    private static final int FEWEST_PLAYOUTS = 50;

    private final int[] blackLeads = new int[Points.COUNT];
    private final int[] neutrals = new int[Points.COUNT];
    private final int playouts;

    /** Stops early, with a rougher estimate, if time is up. */
    public PlayoutOwners(Board start, Playout playout, BooleanSupplier timeIsUp) {
        Random rng = new Random(start.hash());
        Area area = new Area();
        int[] points = IntStream.range(0, Points.COUNT).filter(start::isOnBoard).toArray();
        int played = 0;
        for (; played < PLAYOUTS && (played < FEWEST_PLAYOUTS || !timeIsUp.getAsBoolean()); played++) {
            playout.board().load(start);
            playout.board().giveTurn(played % 2 == 0 ? Codes.BLACK : Codes.WHITE);
            playout.run(rng.nextLong(), Integer.MAX_VALUE);
            area.count(playout.board());
            for (int point : points) {
                int owner = area.owner(playout.board(), point);
                blackLeads[point] += owner;
                neutrals[point] += owner == 0 ? 1 : 0;
            }
        }
        playouts = played;
    }

    /** Returns the mean owner of a point, from 1 for Black to -1 for White. */
    public double owner(int point) {
        return (double) blackLeads[point] / playouts;
    }

    public boolean isOwned(int point) {
        return Math.abs(owner(point)) >= OWNED_FROM;
    }

    /** Returns whether a point mostly ends up with neither player. */
    public boolean isNeutral(int point) {
        return 2 * neutrals[point] > playouts;
    }
}
