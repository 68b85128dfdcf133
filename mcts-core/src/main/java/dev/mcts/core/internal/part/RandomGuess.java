package dev.mcts.core.internal.part;

import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Scores;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** Draws a new answer each time where nothing is known. A graph keeps such a root, and would repeat its first guess. */
public final class RandomGuess<S, A> implements Part<S, A> {
    private final RootedTree<S, A> rooted;
    private int guess;

    public RandomGuess(RootedTree<S, A> rooted) {
        this.rooted = rooted;
    }

    @Override
    public void open(UniformRandomProvider rng) {
        guess = rng.nextInt(rooted.tree().edges(rooted.tree().root()));
    }

    @Override
    public Comparator<EdgeReport<?>> order(Comparator<EdgeReport<?>> order, List<EdgeReport<A>> edges, Scores root) {
        return order.thenComparing(edge -> edge.index() != guess);
    }
}
