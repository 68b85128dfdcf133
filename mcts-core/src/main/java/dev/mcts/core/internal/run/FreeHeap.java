package dev.mcts.core.internal.run;

/**
 * Tells planners whether the heap has room for them to grow. The JVM counts garbage as used, so where that count says no,
 * only a collection can tell; as with direct buffers, one is asked for then, but never for more than a tenth of the time.
 */
public final class FreeHeap {
    private static final int TIME_PER_COLLECTION = 10;
    /** The share of the heap that is left to the program. */
    private static final int RESERVE_SHARE = 10;

    private static long trustedUntil = System.nanoTime();
    private static long freeAfterCollection;

    private FreeHeap() {}

    /**
     * Returns whether a planner may take more.
     *
     * @param held what it has, which it may need again to copy
     */
    public static synchronized boolean allows(long held, long more) {
        long needed = Runtime.getRuntime().maxMemory() / RESERVE_SHARE + held + more;
        freeAfterCollection -= more;
        if (free() >= needed) {
            return true;
        }
        long now = System.nanoTime();
        if (now - trustedUntil >= 0) {
            System.gc();
            freeAfterCollection = free();
            trustedUntil = now + TIME_PER_COLLECTION * (System.nanoTime() - now);
        }
        return freeAfterCollection >= needed;
    }

    private static long free() {
        Runtime runtime = Runtime.getRuntime();
        return runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
    }
}
