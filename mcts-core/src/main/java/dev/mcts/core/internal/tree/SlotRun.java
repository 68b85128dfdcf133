package dev.mcts.core.internal.tree;

import org.jspecify.annotations.Nullable;

/** Slots that one thread has set aside in a shared tree, so that its new nodes take no lock and share no cache line. */
public final class SlotRun {
    /** Stands for the tree, without keeping it alive. */
    @Nullable
    Object owner;

    int next;
    int end;
}
