package dev.mcts.go.internal.feature;

import dev.mcts.go.internal.board.Symmetries;
import java.util.List;

/**
 * The {@linkplain Diamond wider patterns} that are common enough to have a strength. A move's feature is the largest
 * that it matches. The table holds each in all its orientations, so a look-up turns nothing. Immutable.
 */
public final class Diamonds {
    /** Features are numbered in 16 bits. */
    static final int MOST = Character.MAX_VALUE;

    static final String NAME = "diamond";

    private final Group group;
    private final long[] keys;
    private final char[] features;
    private final int shift;

    /** A bit for each quarter of a slot that a key hashes to. Most look-ups miss, and end here, in the cache. */
    private final long[] hashed;

    /** Creates the table of at most {@link #MOST} valid names. */
    public Diamonds(List<String> names) {
        group = new Group(NAME, List.copyOf(names));
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(3 * Symmetries.COUNT * names.size() + 1);
        shift = Long.SIZE - bits;
        keys = new long[1 << bits];
        features = new char[1 << bits];
        hashed = new long[1 + keys.length / 16];
        for (int index = 0; index < names.size(); index++) {
            long key = Diamond.parse(names.get(index));
            for (int symmetry = 0; symmetry < Symmetries.COUNT; symmetry++) {
                long image = Diamond.turn(key, symmetry);
                int slot = slot(image);
                hashed[quarter(image) >>> 6] |= 1L << quarter(image);
                keys[slot] = image;
                features[slot] = (char) (index + 1);
            }
        }
    }

    Group group() {
        return group;
    }

    int feature(long surroundings) {
        int feature = Group.NONE;
        for (int rings = Diamond.RINGS; rings > 0 && feature == Group.NONE; rings--) {
            long key = Diamond.key(surroundings, rings);
            if ((hashed[quarter(key) >>> 6] >>> quarter(key) & 1) != 0) {
                feature = features[slot(key)];
            }
        }
        return feature;
    }

    private int quarter(long key) {
        return (int) (((key ^ key >>> 29) * 0x9E3779B97F4A7C15L) >>> (shift - 2));
    }

    /** Returns the slot that holds a key, or else the free one that would. */
    private int slot(long key) {
        int slot = quarter(key) >>> 2;
        while (keys[slot] != 0 && keys[slot] != key) {
            slot = slot + 1 & keys.length - 1;
        }
        return slot;
    }
}
