package dev.mcts.cluster.internal.wire;

import dev.mcts.cluster.spi.WorkerException;

/**
 * The start of every request, and the outline of the protocol. Raise the version with any change to this package.
 *
 * <pre>
 *   request  after the header                          reply, after its {@link ReplyStatus}
 *   OPEN     {@link OpenRequest}                       threads, and for root search a report
 *   LEAVES   seed, then leaves in {@link LeafFormat}   each leaf's returns and priors, then the nanoseconds taken
 *   SLICE    {@link Slice}                             a report in {@link RootFormat}
 *   CLOSE
 * </pre>
 *
 * @param planner tells apart the planners that share a worker
 * @param search counts that planner's searches from 1
 */
public record Header(RequestType type, long planner, long search) {
    private static final int VERSION = 2;

    /** What a request asks for. */
    public enum RequestType {
        OPEN,
        LEAVES,
        SLICE,
        CLOSE
    }

    /** The start of every reply, in all versions. */
    public enum ReplyStatus {
        DONE,

        /** The search must fail. The reason follows as text. */
        FAILED,

        /** The worker is not, or no longer, in this search. */
        UNKNOWN_SEARCH
    }

    public static Header read(MessageReader in) {
        long version = in.count();
        if (version != VERSION) {
            throw new WorkerException("the request has protocol version " + version + ", but this worker speaks "
                    + VERSION + ": use the same release on every machine");
        }
        return new Header(in.tag(RequestType.values()), in.bits(), in.count());
    }

    public MessageWriter startMessage() {
        return new MessageWriter().count(VERSION).tag(type).bits(planner).count(search);
    }
}
