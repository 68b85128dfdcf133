package dev.mcts.cluster.internal.wire;

/**
 * A root worker's next stretch of work. It ends at either limit, or as soon as a later slice arrives. The sum of what all
 * trees have found follows it, in {@link RootFormat}.
 *
 * @param number counts from 1 in each search
 * @param summed the slice of this worker's report that is in that sum, or {@link #NONE}
 */
public record Slice(long number, long simulations, long nanos, long summed) {
    public static final long NONE = -1;

    public static Slice read(MessageReader in) {
        return new Slice(in.count(), in.count(), in.count(), in.count() + NONE);
    }

    public void write(MessageWriter out) {
        out.count(number).count(simulations).count(nanos).count(summed - NONE);
    }
}
