package dev.mcts.core.internal.run;

/**
 * How long a search in the background keeps a thread, in nanoseconds. The longer it has waited for one, the sooner it gives
 * it back. All searches of an executor do so, and so each has many turns before its deadline, however many there are.
 */
final class SliceLength {
    private static final long SHORTEST = 500_000;
    private static final long USUAL = 10_000_000;
    private static final long LONGEST = 100_000_000;
    private static final long WANTED_WAIT = 40_000_000;
    /** Slices grow beyond the usual where pausing is costly, as with a tree view or workers. */
    private static final int SLICE_PER_PAUSE = 10;

    private long length = SHORTEST;
    private long most = USUAL;
    private long beganAt;
    private long endedAt;

    /** Returns the length of the slice that begins at this time of the search. */
    long begin(long now) {
        double growth = Math.min(2, (double) WANTED_WAIT / (double) Math.max(1, now - endedAt));
        length = Math.max(SHORTEST, Math.min(most, (long) (growth * (double) length)));
        beganAt = now;
        return length;
    }

    void end(long now) {
        long overrun = Math.min(LONGEST / SLICE_PER_PAUSE, now - beganAt - length);
        most = Math.max(USUAL, SLICE_PER_PAUSE * overrun);
        endedAt = now;
    }
}
