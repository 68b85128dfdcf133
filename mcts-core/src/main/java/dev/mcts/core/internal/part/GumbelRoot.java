package dev.mcts.core.internal.part;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Scores;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Edges;
import dev.mcts.core.spi.PortableMath;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Chooses the root's edges in place of the selection rule: it samples actions without replacement by the Gumbel trick,
 * and shares out a known budget among them by sequential halving. Only this search's visits count.
 */
public final class GumbelRoot<S, A> implements Part.Steering<S, A>, Part.Entering<S, A> {
    private final RootedTree<S, A> rooted;
    private final UniformRandomProvider rng;
    private final int mostActions;
    private final double noiseScale;

    private final Function<Map<?, Double>, ?> detail;
    private HalvingSchedule schedule = new HalvingSchedule(1, 0);
    private double[] noise = {};
    private long[] visits = {};
    private long begun;
    private int chosen;

    /** Takes what makes a detail of the improved policy. */
    public GumbelRoot(
            RootedTree<S, A> rooted,
            UniformRandomProvider rng,
            int mostActions,
            double noiseScale,
            Function<Map<?, Double>, ?> detail) {
        this.detail = detail;
        this.rooted = rooted;
        this.rng = rng;
        this.mostActions = mostActions;
        this.noiseScale = noiseScale;
    }

    @Override
    public boolean needsWholeRoot() {
        return true;
    }

    @Override
    public void begin(Allowance allowance) {
        Tree<S, A> tree = rooted.tree();
        long budget = allowance.budget().maxSimulations();
        if (budget == Budget.UNLIMITED) {
            throw new IllegalArgumentException(
                    "gumbel needs a budget of simulations to plan its rounds, but got " + allowance.budget());
        }
        if (tree.widens(tree.root())) {
            throw new IllegalArgumentException("gumbel needs finite actions, unlike those of " + rooted.root());
        }
        int edges = tree.edges(tree.root());
        schedule = new HalvingSchedule(Math.min(mostActions, edges), budget);
        noise = new double[edges];
        Arrays.setAll(noise, edge -> noiseScale * gumbel());
        visits = new long[edges];
        begun = 0;
    }

    @Override
    public void steer(Scores scores, Path<S> path) {
        if (scores.depth() > 0) {
            return;
        }
        long round = schedule.roundOf(begun);
        CompletedValues completed = CompletedValues.of(scores);
        double best = Double.NEGATIVE_INFINITY;
        for (int edge = 0; edge < scores.size(); edge++) {
            double score = visits[edge] == round ? score(scores, edge, completed) : Double.NEGATIVE_INFINITY;
            if (score > best) {
                best = score;
                chosen = edge;
            }
        }
        scores.retain(edge -> edge == chosen);
    }

    @Override
    public void enter(Path<S> path) {
        if (path.length() == 1) {
            visits[chosen]++;
            begun++;
        }
    }

    @Override
    public void leave(Path<S> path) {
        if (path.length() > 0 && !path.isBackedUp()) {
            visits[indexOf(path.edge(0))]--;
            begun--;
        }
    }

    /** A batch ends with its round, since the next round's actions depend on the results. */
    @Override
    public int maxInFlight() {
        return schedule.leftInRound(begun);
    }

    /** The survivors of the last round come first, the untried last, and the others by score. */
    @Override
    public Comparator<EdgeReport<?>> order(Comparator<EdgeReport<?>> order, List<EdgeReport<A>> edges, Scores root) {
        CompletedValues completed = CompletedValues.of(root);
        double[] scores = new double[root.size()];
        Arrays.setAll(scores, edge -> score(root, edge, completed));
        return Comparator.<EdgeReport<?>>comparingLong(edge -> -visits[edge.index()])
                .thenComparing(edge -> edge.visits() == 0)
                .thenComparingDouble(edge -> -scores[edge.index()]);
    }

    @Override
    public void decide(Decision.Builder<A> decision, List<EdgeReport<A>> ranked, Scores root) {
        for (EdgeReport<A> edge : ranked) {
            if (edge.verdict() != null) {
                root.setValue(edge.index(), edge.scaledValue());
            }
        }
        double[] policy = CompletedValues.policy(root);
        Map<A, Double> probabilities = new LinkedHashMap<>();
        ranked.forEach(edge -> probabilities.put(edge.action(), policy[edge.index()]));
        decision.detail(detail.apply(probabilities));
    }

    private double score(Edges root, int edge, CompletedValues completed) {
        return noise[edge] - PortableMath.log(1 / CompletedValues.prior(root, edge)) + completed.bonus(root, edge);
    }

    private double gumbel() {
        return -StrictMath.log(-StrictMath.log(Math.max(rng.nextDouble(), Double.MIN_NORMAL)));
    }

    private int indexOf(int edge) {
        Tree<S, A> tree = rooted.tree();
        int before = 0;
        for (int block = tree.root(); block != NONE; block = tree.nextBlock(block)) {
            if (edge > block && edge <= block + tree.count(block)) {
                return before + edge - block - 1;
            }
            before += tree.count(block);
        }
        throw new AssertionError("not an edge of the root: " + edge);
    }
}
