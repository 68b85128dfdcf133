package dev.mcts.core.internal.uct;

import static dev.mcts.core.internal.tree.Tree.NONE;
import static java.util.stream.Collectors.toUnmodifiableList;

import dev.mcts.api.Decision;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.view.TreeCopier;
import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Walker;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Reads a {@link Decision} off the tree. */
final class Answer<S, A> {
    private final RootedTree<S, A> rooted;
    private final Walker<S, A> walker;
    private final UctOptions.@Nullable View view;
    private final ToDoubleFunction<EdgeReport<A>> priorWeight;
    private final Simulator<S, A> simulator;

    Answer(
            RootedTree<S, A> rooted,
            Walker<S, A> walker,
            UctOptions.@Nullable View view,
            ToDoubleFunction<EdgeReport<A>> priorWeight,
            Simulator<S, A> simulator) {
        this.rooted = rooted;
        this.walker = walker;
        this.view = view;
        this.priorWeight = priorWeight;
        this.simulator = simulator;
    }

    /** Returns the root's edges, best first. */
    List<EdgeReport<A>> ranked() {
        return walker.ranked(rooted.tree().root(), 0);
    }

    Decision.Builder<A> decide() {
        List<EdgeReport<A>> ranked = ranked();
        Decision.Builder<A> decision = Decision.builder(
                        ranked.stream().map(EdgeReport::stats).collect(toUnmodifiableList()))
                .principalVariation(line(ranked.get(0)))
                .nodes(rooted.tree().size());
        walker.decide(decision, ranked);
        if (view != null) {
            TreeCopier<S, A> copier = new TreeCopier<>(rooted.tree(), walker, priorWeight, simulator);
            decision.detail(view.detail().apply(copier.copy(rooted.root(), ranked, view.maxNodes())));
        }
        return decision;
    }

    /** Returns the line that starts with a root edge and goes on by the best actions and the likeliest outcomes, up to a cycle. */
    private List<A> line(EdgeReport<A> first) {
        List<A> line = new ArrayList<>(List.of(first.action()));
        Set<Integer> seen = new HashSet<>(List.of(rooted.tree().root()));
        for (int node = likeliestNode(first); node != NONE && seen.add(node); ) {
            EdgeReport<A> best = walker.ranked(node, line.size()).get(0);
            if (best.visits() == 0) {
                break;
            }
            line.add(best.action());
            node = likeliestNode(best);
        }
        return line;
    }

    private int likeliestNode(EdgeReport<A> edge) {
        Tree<S, A> tree = rooted.tree();
        if (tree.isScattered(edge.slot())) {
            return NONE;
        }
        int likeliest = NONE;
        for (int holder = tree.firstHolder(edge.slot()); holder != NONE; holder = tree.nextHolder(holder)) {
            if (likeliest == NONE || tree.visits(holder) > tree.visits(likeliest)) {
                likeliest = holder;
            }
        }
        return likeliest == NONE ? NONE : tree.child(likeliest);
    }
}
