package dev.mcts.onnx;

/**
 * A 128-bit hash of all that a prediction depends on. It stands in for the state, so a cache's size is known whatever
 * states hold, and they need no {@code equals} and may change in place.
 */
record InputHash(long first, long second) {
    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

    /** Each word is mixed with its position and the results are summed, so that no step waits for the one before. */
    static InputHash of(float[] input, int mover, int[] policyIndices) {
        long position = GOLDEN_RATIO;
        long first = mix(position + mover);
        long second = mix(first);
        for (int index = 0; index < input.length; index += 2) {
            long pair = (long) Float.floatToRawIntBits(input[index]) << Integer.SIZE;
            if (index + 1 < input.length) {
                pair |= Integer.toUnsignedLong(Float.floatToRawIntBits(input[index + 1]));
            }
            position += GOLDEN_RATIO;
            long word = mix(position + pair);
            first += word;
            second += word * Long.rotateLeft(word, Integer.SIZE);
        }
        for (int index : policyIndices) {
            position += GOLDEN_RATIO;
            long word = mix(position + index);
            first += word;
            second += word * Long.rotateLeft(word, Integer.SIZE);
        }
        return new InputHash(first, second);
    }

    /** SplitMix64's output function: a permutation in which each bit affects every bit of the result. */
    private static long mix(long bits) {
        long mixed = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }
}
