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

    /** Creates the table of at most {@link #MOST} valid names. */
    public Diamonds(List<String> names) {
        group = new Group(NAME, List.copyOf(names));
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(3 * Symmetries.COUNT * names.size() + 1);
        shift = Long.SIZE - bits;
        keys = new long[1 << bits];
        features = new char[1 << bits];
        for (int index = 0; index < names.size(); index++) {
            long key = Diamond.parse(names.get(index));
            for (int symmetry = 0; symmetry < Symmetries.COUNT; symmetry++) {
                long image = Diamond.turn(key, symmetry);
                int slot = slot(image);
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
            feature = features[slot(Diamond.key(surroundings, rings))];
        }
        return feature;
    }

    /** Returns the slot that holds a key, or else the free one that would. */
    private int slot(long key) {
        int slot = (int) (((key ^ key >>> 29) * 0x9E3779B97F4A7C15L) >>> shift);
        while (keys[slot] != 0 && keys[slot] != key) {
            slot = slot + 1 & keys.length - 1;
        }
        return slot;
    }
}
