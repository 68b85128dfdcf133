package dev.mcts.go.internal.board;

/** The 64-bit keys whose XOR over all stones is a board's hash. They are the same on every run. */
final class Zobrist {
    private static final long[] KEYS = new long[1024];

    static {
        long state = 0;
        for (int i = 0; i < KEYS.length; i++) {
            state += 0x9E3779B97F4A7C15L; // SplitMix64
            long mixed = (state ^ state >>> 30) * 0xBF58476D1CE4E5B9L;
            mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
            KEYS[i] = mixed ^ mixed >>> 31;
        }
    }

    private Zobrist() {}

    static long key(int point, int color) {
        return KEYS[2 * point + color & 1023];
    }
}
