package dev.mcts.core.internal.backup;

import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Backup;
import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.Ranking;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Scores;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** The textbook rule: an edge is worth the mean of all returns through it, and the most visited one is the best. */
public final class MeanBackup<S, A> implements Backup<S, A> {
    private final RootedTree<S, A> rooted;
    private final @Nullable HeldReturns buffer;

    /** Takes a buffer where threads that each finish one simulation at a time share the tree. */
    public MeanBackup(RootedTree<S, A> rooted, @Nullable HeldReturns buffer) {
        this.rooted = rooted;
        this.buffer = buffer;
    }

    @Override
    public void record(Tree<S, A> tree, Path<S> path) {
        rooted.ranges().value(path);
        if (buffer != null) {
            buffer.record(tree, path);
            return;
        }
        for (int depth = 0; depth < path.length(); depth++) {
            tree.record(path.node(depth), path.edge(depth), 1, path.value(depth));
        }
    }

    @Override
    public void score(Tree<S, A> tree, Scores scores) {
        scores.scaleMeans(rooted.ranges().at(scores.depth(), tree.player(scores.node())));
    }

    @Override
    public double value(Tree<S, A> tree, Scores scores, int edge) {
        return scores.range().reported(tree.sum(edge) / tree.visits(edge));
    }

    @Override
    public Comparator<EdgeReport<?>> order(Tree<S, A> tree, Scores scores) {
        return Ranking.byVisits();
    }

    @Override
    public void flush(Tree<S, A> tree) {
        if (buffer != null) {
            buffer.flush(tree);
        }
    }
}
