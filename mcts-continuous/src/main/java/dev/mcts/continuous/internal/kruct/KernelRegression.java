package dev.mcts.continuous.internal.kruct;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.api.ModelException;
import dev.mcts.continuous.internal.kruct.KernelNode.Edge;
import dev.mcts.continuous.internal.math.Widening;
import dev.mcts.core.spi.PortableMath;
import dev.mcts.core.spi.Simulator;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * What kernel regression UCT (Yee, Lisý and Bowling, 2016) does at one node.
 *
 * <p>Every edge is executed exactly and has one child. Noise enters through the kernel, which is its density: the value
 * of intending an action is the kernel-weighted mean over all executed ones. Widening adds a noisy version of the
 * selected action where evidence is thinnest, which both sharpens that mean and offers a better aim.
 *
 * <p>A visit costs a kernel call for each edge, so a node's edges are limited. Past the limit, or in a full tree, the
 * noisy version is executed but not kept, and counts as a plain sample of the intended action.
 *
 * @param <S> the state
 * @param <A> the action
 */
final class KernelRegression<S, A> {
    private static final int MAX_EDGES = 2048;
    private static final double LEAST_EVIDENCE = 1e-9;
    private static final int TRIES_PER_DRAW = 10;

    private final Simulator<S, A> simulator;
    private final UniformRandomProvider rng;
    private final Widening widening;
    private final NodeCount nodes;
    private final CheckedNoise<S, A> noise;
    private final Refinement refinement;

    KernelRegression(
            Simulator<S, A> simulator,
            UniformRandomProvider rng,
            Widening widening,
            NodeCount nodes,
            CheckedNoise<S, A> noise,
            Refinement refinement) {
        this.simulator = simulator;
        this.rng = rng;
        this.widening = widening;
        this.nodes = nodes;
        this.noise = noise;
        this.refinement = refinement;
    }

    /**
     * Chooses an edge of a live node, remembering it for {@link #credit}, and returns the successor. Returns null only
     * if the node is not the root, has no edge and there is no room for one.
     *
     * @param weight that of the exploration bonus, in the problem's units
     */
    @Nullable
    KernelNode<S, A> advance(KernelNode<S, A> node, boolean isRoot, double weight) {
        if (node.edges.isEmpty()) {
            listCandidates(node, isRoot);
        }
        boolean canGrow = node.edges.size() < MAX_EDGES && nodes.fits(1, isRoot);
        int limit = widening.limit((double) node.visits + 1);
        if (canGrow && node.isSampled && node.draws < limit && (node.edges.isEmpty() || node.visits % 2 == 1)) {
            Edge<S, A> drawn = drawAfresh(node);
            return execute(node, drawn, drawn);
        }
        if (node.edges.isEmpty()) {
            return null;
        }
        Edge<S, A> selected = select(node, weight);
        boolean isSpent = selected.count > 0 && (selected.child == null || selected.isLast);
        boolean isDue = canGrow && selected.count > 0 && node.edges.size() - node.draws < limit;
        if (!isSpent && !isDue) {
            return execute(node, selected, selected.count > 0 ? replay(node, selected) : selected);
        }
        return execute(node, selected, canGrow ? refine(node, selected) : null);
    }

    /**
     * Adds the mover's return to the edge last chosen.
     *
     * @param supersedes whether it also replaces the earlier returns of the executed action, being a better estimate
     */
    void credit(KernelNode<S, A> node, double value, boolean supersedes) {
        Edge<S, A> intended = requireNonNull(node.intended);
        Edge<S, A> executed = node.executed;
        intended.visits++;
        if (executed == null) {
            intended.weight++;
            intended.weightedSum += value;
            return;
        }
        executed.count++;
        double added = supersedes ? executed.count * value - executed.sum : value;
        executed.sum += added;
        for (Edge<S, A> edge : node.edges) {
            double similarity = edge == executed ? 1 : noise.similarity(node.state, edge.action, executed.action);
            edge.weight += similarity;
            edge.weightedSum += similarity * added;
        }
    }

    /** Returns the value of the action that {@link #rank} puts first. */
    double bestValue(KernelNode<S, A> node, double weight) {
        double penalty = refinement.caution() * bonusOfOneVisit(node, weight);
        double highest = Double.NEGATIVE_INFINITY;
        double value = Double.NaN;
        for (Edge<S, A> edge : node.edges) {
            double merit = mean(edge) - penalty / Math.sqrt(edge.weight);
            if (edge.isLegal && merit > highest) {
                highest = merit;
                value = mean(edge);
            }
        }
        return Double.isNaN(value) ? mean(requireNonNull(node.executed)) : value;
    }

    /** Returns the actions of a visited node, best first. */
    List<ActionStats<A>> rank(KernelNode<S, A> node, double weight) {
        double penalty = refinement.caution() * bonusOfOneVisit(node, weight);
        // NaN sorts above every number, so an edge without evidence comes last.
        return node.edges.stream()
                .filter(edge -> edge.isLegal)
                .sorted(Comparator.comparingDouble(edge -> penalty / Math.sqrt(edge.weight) - mean(edge)))
                .map(edge -> ActionStats.of(edge.action, edge.visits, mean(edge)))
                .collect(toUnmodifiableList());
    }

    @Nullable
    KernelNode<S, A> child(KernelNode<S, A> node, A action) {
        return node.edges.stream()
                .filter(edge -> edge.action.equals(action))
                .findFirst()
                .map(edge -> edge.child)
                .orElse(null);
    }

    /** Gives a node all its listed actions or, if they do not fit, none. The root takes as many as fit. */
    private void listCandidates(KernelNode<S, A> node, boolean isRoot) {
        if (!nodes.fits(1, isRoot)) {
            return;
        }
        ActionSpace<A> space = simulator.actions(node.state);
        int listed = space.listed().size();
        if (listed > MAX_EDGES) {
            throw ModelException.of(
                    "actions",
                    "lists " + listed + " candidates, but KR_UCT takes at most " + MAX_EDGES + ".",
                    node.state);
        }
        if (isRoot || nodes.fits(listed, false)) {
            List<A> candidates = IntStream.range(0, listed)
                    .mapToObj(index -> simulator.listed(node.state, space, index))
                    .collect(toUnmodifiableList());
            for (int index = 0; index < listed && nodes.fits(1, isRoot); index++) {
                node.edges.add(new Edge<>(candidates.get(index), true));
                nodes.take(1);
            }
            node.isSampled = !space.isFinite();
        }
    }

    private Edge<S, A> drawAfresh(KernelNode<S, A> node) {
        ActionSpace<A> space = simulator.actions(node.state);
        A action = leastExplored(node, () -> simulator.sample(node.state, space, rng));
        node.draws++;
        return edgeFor(node, action, true);
    }

    private Edge<S, A> refine(KernelNode<S, A> node, Edge<S, A> selected) {
        A action = leastExplored(node, () -> perturbNearby(node.state, selected.action));
        if (!node.isSampled) {
            return edgeFor(node, action, true);
        }
        ActionSpace<A> space = simulator.actions(node.state);
        return edgeFor(node, action, !space.canTestLegality() || space.contains(action));
    }

    /**
     * Picks an executed action in proportion to its similarity to the intended one. The paper repeats the intended
     * action itself, whose one exact outcome then outweighs all the misses around it.
     */
    private Edge<S, A> replay(KernelNode<S, A> node, Edge<S, A> intended) {
        Edge<S, A> chosen = intended;
        double total = 1;
        for (Edge<S, A> edge : node.edges) {
            if (edge != intended && edge.child != null) {
                double similarity = noise.similarity(node.state, intended.action, edge.action);
                total += similarity;
                if (similarity > 0 && rng.nextDouble() * total < similarity) {
                    chosen = edge;
                }
            }
        }
        return chosen;
    }

    /** If the noise keeps straying too far, the last draw has to do. */
    private A perturbNearby(S state, A intended) {
        for (int tries = 1; ; tries++) {
            A executed = noise.perturb(state, intended, rng);
            if (tries == TRIES_PER_DRAW || noise.similarity(state, intended, executed) > refinement.minSimilarity()) {
                return executed;
            }
        }
    }

    private A leastExplored(KernelNode<S, A> node, Supplier<A> source) {
        A best = source.get();
        double least = evidence(node, best, Double.POSITIVE_INFINITY);
        for (int drawn = 1; drawn < refinement.draws() && least > 0; drawn++) {
            A action = source.get();
            double evidence = evidence(node, action, least);
            if (evidence < least) {
                least = evidence;
                best = action;
            }
        }
        return best;
    }

    /** Returns the weight of the executed actions at this one, but stops adding once it has reached {@code enough}. */
    private double evidence(KernelNode<S, A> node, A action, double enough) {
        double evidence = 0;
        // The newest edges lie nearest to the action being refined.
        for (int index = node.edges.size() - 1; index >= 0 && evidence < enough; index--) {
            Edge<S, A> edge = node.edges.get(index);
            if (edge.count > 0) {
                evidence += edge.count * noise.similarity(node.state, action, edge.action);
            }
        }
        return evidence;
    }

    /** Returns the action's edge, which is new unless the noise has repeated itself. */
    private Edge<S, A> edgeFor(KernelNode<S, A> node, A action, boolean isLegal) {
        Edge<S, A> added = new Edge<>(action, isLegal);
        for (Edge<S, A> edge : node.edges) {
            double similarity = noise.similarity(node.state, action, edge.action);
            if (similarity > 0 && edge.action.equals(action)) {
                return edge;
            }
            added.weight += similarity * edge.count;
            added.weightedSum += similarity * edge.sum;
        }
        node.edges.add(added);
        nodes.take(1);
        return added;
    }

    /** Takes the edges without evidence first, in the order listed. */
    private Edge<S, A> select(KernelNode<S, A> node, double weight) {
        double bonus = bonusOfOneVisit(node, weight);
        double lastBonus = refinement.lastShare() * bonus;
        double highest = Double.NEGATIVE_INFINITY;
        Edge<S, A> best = node.edges.get(0);
        for (Edge<S, A> edge : node.edges) {
            if (!edge.isLegal) {
                continue;
            }
            if (edge.weight < LEAST_EVIDENCE) {
                return edge;
            }
            double inverse = 1 / edge.weight;
            double score = edge.weightedSum * inverse + (edge.isLast ? lastBonus : bonus) * Math.sqrt(inverse);
            if (score > highest) {
                highest = score;
                best = edge;
            }
        }
        return best;
    }

    private KernelNode<S, A> execute(KernelNode<S, A> node, Edge<S, A> intended, @Nullable Edge<S, A> executed) {
        node.intended = intended;
        node.executed = executed;
        if (executed != null && executed.child != null) {
            return executed.child;
        }
        A action = executed != null ? executed.action : noise.perturb(node.state, intended.action, rng);
        S next = simulator.step(node.state, action, rng);
        KernelNode<S, A> child = new KernelNode<>(next, simulator.reward());
        if (executed != null) {
            executed.isLast = simulator.isTerminal(next);
            if (nodes.fits(1, false)) {
                executed.child = child;
                nodes.take(1);
            }
        }
        return child;
    }

    private double bonusOfOneVisit(KernelNode<S, A> node, double weight) {
        double total = 0;
        for (Edge<S, A> edge : node.edges) {
            total += edge.weight;
        }
        return weight * Math.sqrt(PortableMath.log(total));
    }

    private double mean(Edge<S, A> edge) {
        return edge.weight < LEAST_EVIDENCE ? Double.NaN : edge.weightedSum / edge.weight;
    }
}
