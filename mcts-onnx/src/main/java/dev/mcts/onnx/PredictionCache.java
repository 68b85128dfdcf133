package dev.mcts.onnx;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Recent predictions, in two arrays of a fixed size that give the garbage collector no work. Predictions follow each
 * other around a ring, the newest over the oldest, and a hash has one slot that says where its prediction began.
 * Thread-safe.
 */
final class PredictionCache {
    /** A slot holds the two halves of a hash, and how much had been written to the ring before its prediction. */
    private static final int SLOT = 3;

    private final long[] slots;
    private final double[] ring;

    /** Starts a lap ahead, so that an empty slot looks overwritten. */
    private long written;

    PredictionCache(long bytes) {
        int words = Math.toIntExact(bytes / Long.BYTES);
        slots = new long[SLOT * Math.max(1, words / 4 / SLOT)];
        ring = new double[words / 4 * 3];
        written = ring.length + 1L;
    }

    /** Returns a copy of the prediction, whose length follows from what was hashed, or null. */
    synchronized double @Nullable [] get(InputHash hash, int length) {
        int slot = slotOf(hash);
        if (slots[slot] != hash.first()
                || slots[slot + 1] != hash.second()
                || written - slots[slot + 2] > ring.length) {
            return null;
        }
        int start = (int) (slots[slot + 2] % ring.length);
        return Arrays.copyOfRange(ring, start, start + length);
    }

    synchronized void put(InputHash hash, double[] prediction) {
        if (prediction.length > ring.length) {
            return;
        }
        int start = (int) (written % ring.length);
        if (start + prediction.length > ring.length) {
            written += ring.length - start;
            start = 0;
        }
        System.arraycopy(prediction, 0, ring, start, prediction.length);
        int slot = slotOf(hash);
        slots[slot] = hash.first();
        slots[slot + 1] = hash.second();
        slots[slot + 2] = written;
        written += prediction.length;
    }

    private int slotOf(InputHash hash) {
        return SLOT * Math.floorMod(hash.first(), slots.length / SLOT);
    }
}
