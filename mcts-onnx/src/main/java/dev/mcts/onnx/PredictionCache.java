package dev.mcts.onnx;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The predictions used most recently, within a number of bytes. Thread-safe.
 *
 * <p>A key is a 128-bit hash of all that a prediction depends on, and not the state. So the cache's size is known
 * whatever the states hold, and states need no {@code equals} and may change in place.
 */
final class PredictionCache {
    /** The map's entry and slot, the key, the prediction and the headers of its arrays. */
    private static final int ENTRY_BYTES = 144;

    private final long capacity;
    private final Map<InputHash, Prediction> entries = new LinkedHashMap<>(16, 0.75f, /* accessOrder= */ true);
    private long bytes;

    PredictionCache(long capacity) {
        this.capacity = capacity;
    }

    synchronized @Nullable Prediction get(InputHash key) {
        return entries.get(key);
    }

    synchronized void put(InputHash key, Prediction prediction) {
        if (entries.putIfAbsent(key, prediction) == null) {
            bytes += bytesOf(prediction);
        }
        while (bytes > capacity) {
            Iterator<Prediction> oldestFirst = entries.values().iterator();
            bytes -= bytesOf(oldestFirst.next());
            oldestFirst.remove();
        }
    }

    synchronized void clear() {
        entries.clear();
        bytes = 0;
    }

    private static long bytesOf(Prediction prediction) {
        return ENTRY_BYTES
                + (long) Double.BYTES * prediction.values.length
                + (long) Float.BYTES * prediction.priors.length;
    }

    /** Values by player, and priors in the order of the legal actions. Never changed. */
    static final class Prediction {
        final double[] values;
        final float[] priors;

        Prediction(double[] values, float[] priors) {
            this.values = values;
            this.priors = priors;
        }
    }

    record InputHash(long first, long second) {
        static InputHash of(float[] input, int mover, int[] policyIndices) {
            long first = mix(mover + 1L);
            long second = mix(-1L - policyIndices.length);
            for (int index = 0; index < input.length; index += 2) {
                long pair = (long) Float.floatToRawIntBits(input[index]) << Integer.SIZE;
                if (index + 1 < input.length) {
                    pair |= Integer.toUnsignedLong(Float.floatToRawIntBits(input[index + 1]));
                }
                first = mix(first ^ pair);
                second = mix(second + pair);
            }
            for (int index : policyIndices) {
                first = mix(first ^ index);
                second = mix(second + index);
            }
            return new InputHash(first, second);
        }

        /** SplitMix64's step: a permutation in which each bit of the argument affects every bit of the result. */
        private static long mix(long bits) {
            long mixed = bits + 0x9e3779b97f4a7c15L;
            mixed = (mixed ^ (mixed >>> 30)) * 0xbf58476d1ce4e5b9L;
            mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
            return mixed ^ (mixed >>> 31);
        }
    }
}
