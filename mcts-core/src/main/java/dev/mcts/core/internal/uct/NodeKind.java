package dev.mcts.core.internal.uct;

import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.tree.Sharing;
import dev.mcts.core.internal.walk.Backup;
import dev.mcts.core.internal.walk.Expander;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Successors;
import dev.mcts.core.spi.Rollout;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Nodes that are no states, such as histories. They bring their own seams, in place of those that the settings choose. */
public interface NodeKind<S, A> {
    /**
     * One thread's seams.
     *
     * @param backup null for means
     */
    record Seams<S, A>(
            Function<Expander<S, A>, Successors<S, A>> successors,
            @Nullable Backup<S, A> backup,
            Rollout<S> rollout) {}

    Sharing sharing();

    /** Returns into how many equal parts the cap on nodes is split, of which the tree gets one. Each search asks. */
    default int capParts() {
        return 1;
    }

    /** Adds what its seams keep in the tree. It is called once, before any thread is made. */
    default void addColumns(Layout layout) {}

    Seams<S, A> newThread(RootedTree<S, A> rooted, UniformRandomProvider rng);
}
