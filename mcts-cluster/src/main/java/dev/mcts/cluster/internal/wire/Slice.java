package dev.mcts.cluster.internal.wire;

import dev.mcts.core.internal.remote.RootRecord;

/**
 * A root worker's next stretch of work. It ends at either limit, or as soon as a later slice arrives.
 *
 * @param number counts from 1 in each search
 * @param others what everyone else has found
 */
public record Slice(long number, long simulations, long nanos, RootRecord others) {
    public static Slice read(MessageReader in, int actions, int players) {
        return new Slice(in.count(), in.count(), in.count(), RootFormat.read(in, actions, players));
    }

    public void write(MessageWriter out, int players) {
        out.count(number).count(simulations).count(nanos);
        RootFormat.write(out, others, players);
    }
}
