package dev.mcts.core.internal.tree;

import dev.mcts.core.internal.run.FreeHeap;
import java.util.function.IntUnaryOperator;

/**
 * How many slots the trees of one planner may have. Unless the user has said, that follows the size of the problem's
 * objects and the heap that is left. It changes only at rest, or under the tree's lock.
 */
public final class NodeCap {
    /** Leaves room for the unused ends of pages, and keeps a state table from filling up. */
    private static final int MOST_SLOTS = 1_000_000_000;

    private static final int CHECKS_PER_HEAP = 256;

    private final IntUnaryOperator slotsOfSize;
    private final boolean followsHeap;
    private final Layout layout;
    private int bytesPerSlot;
    private int limit;
    private long nextCheck;

    /** Takes the most slots of any size in bytes, which must not rise with the size. */
    public NodeCap(Layout layout, IntUnaryOperator slotsOfSize, boolean followsHeap) {
        this.layout = layout;
        this.slotsOfSize = slotsOfSize;
        this.followsHeap = followsHeap;
        fit(0);
    }

    public int limit() {
        return limit;
    }

    /** Starts a search whose states take so many bytes. A limit that the heap has forced is lifted, for another try. */
    public void fit(int stateBytes) {
        bytesPerSlot = layout.bytesPerSlot(stateBytes);
        limit = Math.min(slotsOfSize.applyAsInt(bytesPerSlot), MOST_SLOTS);
        nextCheck = followsHeap ? slotsPerCheck() : Long.MAX_VALUE;
    }

    /** Returns whether a tree may grow from one size to another. */
    boolean allows(int size, long grown) {
        if (grown > nextCheck && grown <= limit && size > 0) {
            nextCheck = grown + slotsPerCheck();
            if (!FreeHeap.allows((long) size * bytesPerSlot, (nextCheck - size) * bytesPerSlot)) {
                limit = (int) Math.max(size, slotsPerCheck());
            }
        }
        return grown <= limit;
    }

    private long slotsPerCheck() {
        return Runtime.getRuntime().maxMemory() / CHECKS_PER_HEAP / bytesPerSlot;
    }
}
