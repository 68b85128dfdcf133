package dev.mcts.go;

import dev.mcts.go.internal.board.Area;
import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.board.Points;
import dev.mcts.go.internal.playout.MogoPlayout;
import dev.mcts.go.internal.playout.Playout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Who ends up with each point in 1,000 playouts, and from that which chains are dead or in seki. Immutable. It depends
 * on the stones alone, so passes do not change the verdict. Bent four in the corner and sekis of very small chains are
 * misjudged.
 */
public final class Ownership {
    private static final int PLAYOUTS = 1_000;
    private static final int FEWEST_PLAYOUTS = 50;
    private static final double DEAD_BELOW = -0.3;
    private static final double SETTLED_FROM = 0.6;

    private final Position position;
    private final int[] blackLeads = new int[Points.COUNT];
    private final int[] neutrals = new int[Points.COUNT];
    private final int playouts;

    /** Stops early, with a rougher estimate, if time is up. */
    Ownership(Position position, BooleanSupplier timeIsUp) {
        this.position = position;
        // Placing the stones afresh fixes the order of the empty points, on which the playouts' draws depend.
        Board start = boardOf(stone -> true);
        Random rng = new Random(start.hash());
        Playout playout = new MogoPlayout();
        Area area = new Area();
        int[] points = points().toArray();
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

    /** Estimates the ownership of a position. */
    public static Ownership of(Position position) {
        return new Ownership(position, () -> false);
    }

    /**
     * Returns the mean owner of a point, from 1 for Black to -1 for White.
     *
     * @throws IllegalArgumentException if the vertex is not a point of the board
     */
    public double owner(Vertex vertex) {
        if (!position.board().isOnBoard(vertex.point())) {
            throw new IllegalArgumentException(vertex + " is not a point of a board of size " + position.size());
        }
        return owner(vertex.point());
    }

    /** Returns the chains whose points mostly go to the opponent. */
    public List<List<Vertex>> deadChains() {
        return chains(this::isDead);
    }

    /** Returns the chains that are not dead and have a liberty that mostly stays neutral. */
    public List<List<Vertex>> sekiChains() {
        return chains(chain -> !isDead(chain) && hasNeutralLiberty(chain));
    }

    /** Returns the chains that are neither dead nor in seki. */
    public List<List<Vertex>> liveChains() {
        return chains(chain -> !isDead(chain) && !hasNeutralLiberty(chain));
    }

    /** Returns whether every point has the same owner in about 80% of the playouts, or mostly none. */
    public boolean isSettled() {
        return points().allMatch(point -> Math.abs(owner(point)) >= SETTLED_FROM || isNeutral(point));
    }

    /** Returns the game as ended, with the dead chains taken off the board, for its score. */
    public Position withoutDeadStones() {
        return position.endedWithout(Set.copyOf(deadChains().stream().flatMap(List::stream).toList()));
    }

    private Board boardOf(Predicate<Vertex> kept) {
        return Diagrams.setUp(
                position.size(),
                position.stones(Color.BLACK).stream().filter(kept).toList(),
                position.stones(Color.WHITE).stream().filter(kept).toList(),
                position.toMove());
    }

    private IntStream points() {
        return IntStream.range(0, Points.COUNT).filter(position.board()::isOnBoard);
    }

    private double owner(int point) {
        return (double) blackLeads[point] / playouts;
    }

    private boolean isNeutral(int point) {
        return 2 * neutrals[point] > playouts;
    }

    private boolean isDead(List<Vertex> chain) {
        int sign = position.board().color(chain.get(0).point()) == Codes.BLACK ? 1 : -1;
        return sign * chain.stream().mapToDouble(this::owner).sum() < DEAD_BELOW * chain.size();
    }

    private boolean hasNeutralLiberty(List<Vertex> chain) {
        return chain.stream()
                .flatMapToInt(stone -> IntStream.range(0, 4).map(side -> Points.around(stone.point(), side)))
                .anyMatch(point -> position.board().color(point) == Codes.EMPTY && isNeutral(point));
    }

    private List<List<Vertex>> chains(Predicate<List<Vertex>> wanted) {
        Map<Integer, List<Vertex>> chains = new LinkedHashMap<>();
        for (Color color : Color.values()) {
            for (Vertex stone : position.stones(color)) {
                chains.computeIfAbsent(position.board().chain(stone.point()), head -> new ArrayList<>())
                        .add(stone);
            }
        }
        return chains.values().stream()
                .filter(wanted)
                .map(Collections::unmodifiableList)
                .toList();
    }
}
