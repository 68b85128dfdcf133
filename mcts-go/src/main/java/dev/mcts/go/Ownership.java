package dev.mcts.go;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.board.Points;
import dev.mcts.go.internal.playout.HybridPlayout;
import dev.mcts.go.internal.scoring.DameFilling;
import dev.mcts.go.internal.scoring.PlayoutOwners;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Which chains of a position are dead or in seki, and the final score that follows. Immutable. Statuses depend on the
 * stones alone, so passes do not change them. They come from 1,000 playouts, and from the life-and-death solver where
 * those are unsure or leave a seki.
 */
public final class Ownership {
    /** With more than this share of the board empty and undecided, the game is not at its end. */
    private static final double MOST_OPEN_SHARE = 0.2;

    private static final int MOST_ORDERS = 5;

    private final Position position;
    private final Board board;
    private final PlayoutOwners owners;
    private final ChainStatuses statuses;

    /** Stops early, with a rougher estimate, if time is up. */
    Ownership(Position position, BooleanSupplier timeIsUp) {
        this.position = position;
        // Placing the stones afresh fixes the order of the empty points, on which the playouts' draws depend.
        board = Diagrams.without(position.board(), Set.of());
        owners = new PlayoutOwners(board, new HybridPlayout(Weights.standard().playout()), timeIsUp);
        statuses = new ChainStatuses(position, owners, isNearTheEnd() ? timeIsUp : () -> true);
    }

    /** Estimates the ownership of a position. */
    public static Ownership of(Position position) {
        return new Ownership(position, () -> false);
    }

    /**
     * Returns the mean owner of a point in the playouts, from 1 for Black to -1 for White.
     *
     * @throws IllegalArgumentException if the vertex is not a point of the board
     */
    public double owner(Vertex vertex) {
        if (!board.isOnBoard(vertex.point())) {
            throw new IllegalArgumentException(vertex + " is not a point of a board of size " + position.size());
        }
        return owners.owner(vertex.point());
    }

    /** Returns the chains that cannot avoid capture. Bent four in the corner is among them. */
    public List<List<Vertex>> deadChains() {
        return statuses.chains(ChainStatuses.Status.DEAD);
    }

    /** Returns the chains that live by a liberty that neither player can fill. */
    public List<List<Vertex>> sekiChains() {
        return statuses.chains(ChainStatuses.Status.SEKI);
    }

    /** Returns the chains that are neither dead nor in seki. */
    public List<List<Vertex>> liveChains() {
        return statuses.chains(ChainStatuses.Status.ALIVE);
    }

    /** Returns whether every point has the same owner in about 80% of the playouts, or mostly none. */
    public boolean isSettled() {
        return openPoints().findAny().isEmpty();
    }

    /** Returns the game as ended, with the dead chains taken prisoner and no stone added. */
    public Position withoutDeadStones() {
        return position.endedWithout(
                Set.copyOf(deadChains().stream().flatMap(List::stream).toList()));
    }

    /**
     * Returns Black's lead by the position's rules, as players would count it. Records stop before the neutral points
     * are filled, so that is done first, with the defences that it forces. Two passes under area rules leave them
     * neutral, and a game that is far from its end is counted as it stands.
     */
    public double score() {
        return leadBeforeKomi() - position.komi();
    }

    /** Returns the {@linkplain #score() score} as GTP and SGF write it: {@code B+3.5}, {@code W+12.0} or {@code 0}. */
    public String result() {
        return position.result(leadBeforeKomi());
    }

    private int leadBeforeKomi() {
        boolean countsTerritory = position.rules().countsTerritory();
        if (!isNearTheEnd() || (position.isOver() && !countsTerritory)) {
            return withoutDeadStones().leadBeforeKomi();
        }
        // One order of filling may let a player gain a point that an answer would have saved, so the orders vote.
        List<Integer> leads = new ArrayList<>();
        for (int order = 0; order < MOST_ORDERS; order++) {
            int lead = leadAfter(fill(order));
            if (leads.contains(lead)) {
                return lead;
            }
            leads.add(lead);
        }
        return leads.get(0);
    }

    private int leadAfter(DameFilling end) {
        int lead = end.areaLead() - end.leadInMoves();
        if (position.rules().countsTerritory()) {
            return lead - position.line().leadInStonesPlayed() - end.leadInSekiEyes();
        }
        // In turn, the players would have added as many stones each, or the first of them one more.
        int lastStone = (end.leadInMoves() & 1) * (nextToPlayAStone() == Color.BLACK ? 1 : -1);
        return lead + lastStone - position.rules().compensation(position.handicap());
    }

    /** Returns whether no neutral point is left to fill and no chain needs a defence. */
    boolean needsNoMove() {
        return isNearTheEnd() && fill(0).wasFinished();
    }

    boolean isNearTheEnd() {
        return openPoints().filter(point -> board.color(point) == Codes.EMPTY).count()
                <= MOST_OPEN_SHARE * position.size() * position.size();
    }

    private DameFilling fill(int order) {
        return new DameFilling(board, stones(deadChains()), stones(sekiChains()), owners, order);
    }

    private Color nextToPlayAStone() {
        return position.moves().stream()
                .filter(move -> !move.vertex().isPass())
                .reduce((earlier, later) -> later)
                .map(last -> last.color().opponent())
                .orElse(position.toMove());
    }

    private IntStream openPoints() {
        return IntStream.range(0, Points.COUNT)
                .filter(board::isOnBoard)
                .filter(point -> !owners.isOwned(point) && !owners.isNeutral(point));
    }

    private static BitSet stones(List<List<Vertex>> chains) {
        BitSet stones = new BitSet();
        chains.forEach(chain -> chain.forEach(stone -> stones.set(stone.point())));
        return stones;
    }
}
