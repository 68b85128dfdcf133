package dev.mcts.go.tsumego;

import java.util.AbstractList;
import org.jspecify.annotations.Nullable;

/** A set of points in ascending order, and perhaps the pass, as a list that finds a move in constant time. */
final class MoveList extends AbstractList<Integer> {
    private final long points;
    private final boolean withPass;
    private final byte[] moves;

    MoveList(long points, boolean withPass) {
        this.points = points;
        this.withPass = withPass;
        this.moves = new byte[Long.bitCount(points) + (withPass ? 1 : 0)];
        int size = 0;
        for (long rest = points; rest != 0; rest &= rest - 1) {
            moves[size++] = (byte) Long.numberOfTrailingZeros(rest);
        }
        if (withPass) {
            moves[size] = LocalRules.PASS;
        }
    }

    @Override
    public Integer get(int index) {
        return (int) moves[index];
    }

    @Override
    public int size() {
        return moves.length;
    }

    @Override
    public int indexOf(@Nullable Object item) {
        if (!(item instanceof Integer move) || move < LocalRules.PASS || move >= Arena.MAX_POINTS) {
            return -1;
        }
        if (move == LocalRules.PASS) {
            return withPass ? moves.length - 1 : -1;
        }
        long point = 1L << move;
        return (points & point) == 0 ? -1 : Long.bitCount(points & (point - 1));
    }

    @Override
    public boolean contains(@Nullable Object item) {
        return indexOf(item) >= 0;
    }
}
