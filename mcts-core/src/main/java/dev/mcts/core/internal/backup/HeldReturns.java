package dev.mcts.core.internal.backup;

import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Path;

/** One thread's way to write returns into a shared tree, holding back those near the root, which all threads read. */
public interface HeldReturns {
    void record(Tree<?, ?> tree, Path<?> path);

    void flush(Tree<?, ?> tree);
}
