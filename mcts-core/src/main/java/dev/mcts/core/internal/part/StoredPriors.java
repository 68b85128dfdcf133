package dev.mcts.core.internal.part;

import dev.mcts.api.ModelException;
import dev.mcts.core.internal.tree.Column;
import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Scores;
import dev.mcts.core.spi.Priors;
import java.util.Arrays;
import java.util.List;

/** Keeps what {@link Priors} say of each edge: a weight for rules that use one, and imaginary visits for all. */
public final class StoredPriors<S, A> implements Part.Adjusting<S, A> {
    public static final double MOST_VISITS = 1e30;

    /** For each edge its weight, its imaginary visits and their mean. */
    public static final class Columns {
        private final Column<float[]> weights;
        private final Column<float[]> visits;
        private final Column<float[]> means;
        /** Priors that only weigh are spared two columns' cache misses. It is set before such an edge is published. */
        private boolean hasVisits;

        public Columns(Layout layout) {
            weights = layout.add(float[]::new, 4);
            visits = layout.add(float[]::new, 4);
            means = layout.add(float[]::new, 4);
        }

        public Column<float[]> weights() {
            return weights;
        }
    }

    private final RootedTree<S, A> rooted;
    private final Columns columns;
    private final Priors<S, A> priors;
    private final boolean usesWeights;
    private final Collector collector = new Collector();

    public StoredPriors(RootedTree<S, A> rooted, Columns columns, Priors<S, A> priors, boolean usesWeights) {
        this.rooted = rooted;
        this.columns = columns;
        this.priors = priors;
        this.usesWeights = usesWeights;
    }

    @Override
    public void edgesAdded(int node, S state, List<A> actions, int[] edges) {
        collector.collect(priors, state, actions);
        Tree<S, A> tree = rooted.tree();
        // Weights on any scale must fit a float, but those of a node that widens have to stay comparable.
        boolean isWhole = !tree.widens(node);
        for (int index = 0; index < actions.size(); index++) {
            int edge = edges[index];
            tree.page(columns.weights, edge)[Tree.offset(edge)] = collector.storedWeight(index, isWhole);
            if (!columns.hasVisits && collector.visits(index) > 0) {
                columns.hasVisits = true;
            }
            if (columns.hasVisits) {
                tree.page(columns.visits, edge)[Tree.offset(edge)] = collector.visits(index);
                tree.page(columns.means, edge)[Tree.offset(edge)] = collector.mean(index);
            }
        }
    }

    @Override
    public int visitsPerRepeat() {
        return 0;
    }

    @Override
    public void adjust(Scores scores, int from, int to) {
        Tree<S, A> tree = rooted.tree();
        int first = scores.slot(from);
        if (columns.hasVisits) {
            scores.addVisits(
                    from, to, tree.page(columns.visits, first), tree.page(columns.means, first), Tree.offset(first));
        }
        if (usesWeights) {
            scores.weigh(from, to, tree.page(columns.weights, first), Tree.offset(first));
        }
    }

    /** Asks priors about one state at a time, and checks what they say. */
    public static final class Collector implements Priors.Sink {
        private Object state = "";
        private List<?> actions = List.of();
        private double[] weights = {};
        private double[] visits = {};
        private double[] sums = {};
        private double heaviest;

        public <S, A> void collect(Priors<S, A> priors, S state, List<A> actions) {
            this.state = state;
            this.actions = actions;
            int count = actions.size();
            if (count > weights.length) {
                sums = new double[count];
                visits = new double[count];
                weights = new double[count];
            }
            Arrays.fill(weights, 0, count, 0);
            Arrays.fill(visits, 0, count, 0);
            Arrays.fill(sums, 0, count, 0);
            heaviest = 0;
            priors.describe(state, actions, this);
        }

        /** Returns an action's weight, as a share of the heaviest if {@code isRelative}. */
        public float storedWeight(int action, boolean isRelative) {
            return (float) Math.min(weights[action] / (isRelative && heaviest > 0 ? heaviest : 1), Float.MAX_VALUE);
        }

        public float visits(int action) {
            return (float) visits[action];
        }

        public float mean(int action) {
            return visits[action] == 0 ? 0 : (float) (sums[action] / visits[action]);
        }

        @Override
        public void weight(int action, double weight) {
            checkIndex(action);
            if (!(weight >= 0 && Double.isFinite(weight))) {
                throw fault(action, "the weight " + weight + ", but weights must be finite and at least 0.");
            }
            weights[action] = weight;
            heaviest = Math.max(heaviest, weight);
        }

        @Override
        public void seed(int action, double count, double value) {
            checkIndex(action);
            if (!(count >= 0 && visits[action] + count <= MOST_VISITS && value >= 0 && value <= 1)) {
                throw fault(
                        action,
                        count + " visits of value " + value
                                + ", but visits must be from 0 to 1e30, and values from 0 to 1.");
            }
            visits[action] += count;
            sums[action] += count * value;
        }

        private void checkIndex(int action) {
            if (action < 0 || action >= actions.size()) {
                throw ModelException.of(
                        "priors", "named index " + action + " of " + actions.size() + " actions.", state);
            }
        }

        private ModelException fault(int action, String what) {
            return ModelException.of("priors", "gave the action " + actions.get(action) + " " + what, state);
        }
    }
}
