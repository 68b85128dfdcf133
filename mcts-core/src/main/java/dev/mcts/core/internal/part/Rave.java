package dev.mcts.core.internal.part;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.api.ModelException;
import dev.mcts.core.internal.tree.Column;
import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Scores;
import dev.mcts.core.spi.Returns;
import java.util.Arrays;
import java.util.List;

/**
 * Rapid action value estimation: an edge also learns from every simulation in which its mover was the first to play its
 * action later on, and that estimate fades as the edge's own visits grow.
 *
 * <p>An edge's count and scaled mean share one word. Threads write it without a lock, so they may lose updates, which a
 * hint can afford, but never pair one thread's count with another's mean.
 */
public final class Rave<S, A> implements Part.Adjusting<S, A> {
    /** Beyond this the mean becomes a moving one. */
    private static final int MOST_SAMPLES = 1 << 18;

    /** The count takes the last bits of the mean. */
    private static final long SAMPLES_MASK = 2L * MOST_SAMPLES - 1;

    /** In a shared tree, a node holds back one simulation for so many of its visits, up to a limit. */
    private static final int VISITS_PER_HELD = 32;

    private static final int MOST_HELD = 32;
    private static final int HELD_BITS = 6;

    /** For each edge its action's key, and its count and mean. */
    public record Columns(Column<int[]> keys, Column<long[]> estimates) {
        public Columns(Layout layout) {
            this(layout.add(int[]::new, 4), layout.add(long[]::new, 8));
        }
    }

    private final RootedTree<S, A> rooted;
    private final Columns columns;
    private final ActionKeys<A> keys;
    private final double fade;

    /** By key, the latest simulation that played it and who did so first, so that nothing needs clearing. */
    private long[] stamps = new long[64];

    private long simulation;
    private int[] credited = {};
    /** By a hash of the block. It is empty on one thread. */
    private final HeldSamples[] held;

    public Rave(RootedTree<S, A> rooted, Columns columns, ActionKeys<A> keys, double equivalence, boolean isShared) {
        held = new HeldSamples[isShared ? 1 << HELD_BITS : 0];
        Arrays.setAll(held, entry -> new HeldSamples());
        this.rooted = rooted;
        this.columns = columns;
        this.keys = keys;
        fade = 1 / equivalence;
    }

    @Override
    public void forgetSlots() {
        for (HeldSamples samples : held) {
            samples.block = NONE;
        }
    }

    @Override
    public void edgesAdded(int node, S state, List<A> actions, int[] edges) {
        Tree<S, A> tree = rooted.tree();
        for (int index = 0; index < actions.size(); index++) {
            tree.page(columns.keys, edges[index])[Tree.offset(edges[index])] = keys.assign(actions.get(index));
        }
    }

    /** RAVE makes a choice dear, and threads hold back most of what could change it. */
    @Override
    public int visitsPerRepeat() {
        return held.length > 0 ? 0 : Integer.MAX_VALUE;
    }

    @Override
    public void adjust(Scores scores, int from, int to) {
        long[] estimates = rooted.tree().page(columns.estimates, scores.slot(from));
        int shift = Tree.offset(scores.slot(from)) - from;
        for (int edge = from; edge < to; edge++) {
            long estimate = estimates[edge + shift];
            if (estimate != 0) {
                double samples = samples(estimate);
                double visits = scores.visits(edge);
                double beta = samples / (visits + samples + visits * samples * fade);
                double own = visits == 0 ? 0 : scores.value(edge);
                scores.setValue(edge, own + beta * (mean(estimate) - own));
            }
        }
    }

    @Override
    public void backUp(Path<S> path) {
        Tree<S, A> tree = rooted.tree();
        simulation += 1L << 32;
        // Going backwards, an earlier play of a key overwrites a later one.
        Returns returns = path.returns();
        for (int index = returns.traceLength() - 1; index >= 0; index--) {
            stamp(returns.tracedKey(index), returns.tracedPlayer(index));
        }
        for (int depth = path.length() - 1; depth >= 0; depth--) {
            int edge = path.edge(depth);
            int player = path.player(depth);
            stamp(tree.page(columns.keys, edge)[Tree.offset(edge)], player);
            float value = (float) rooted.ranges().at(depth, player).scaled(path.value(depth));
            for (int block = path.node(depth); block != NONE; block = tree.nextBlock(block)) {
                credit(tree, block, simulation + player, value, tree.visits(path.node(depth)));
            }
        }
    }

    private void credit(Tree<S, A> tree, int block, long wanted, float value, int visits) {
        int[] edgeKeys = tree.page(columns.keys, block);
        long[] estimates = tree.page(columns.estimates, block);
        long[] played = stamps;
        // It is read once, since another thread may widen the node.
        int edges = tree.count(block);
        if (credited.length < edges) {
            credited = new int[edges];
        }
        int[] found = credited;
        int count = 0;
        // Which edges were played is a coin toss, so they are listed without a branch.
        for (int at = Tree.offset(block) + 1, end = at + edges; at < end; at++) {
            int key = edgeKeys[at];
            if (key >= 0 && key < played.length) {
                long difference = played[key] ^ wanted;
                found[count] = at;
                count += (int) (~(difference | -difference) >>> 63);
            }
        }
        int mostHeld = Math.min(visits / VISITS_PER_HELD, MOST_HELD);
        if (held.length > 0 && mostHeld > 1) {
            hold(tree, block, count, value, mostHeld);
            return;
        }
        for (int index = 0; index < count; index++) {
            add(estimates, found[index], 1, value);
        }
    }

    private void hold(Tree<S, A> tree, int block, int count, float value, int mostHeld) {
        HeldSamples samples = held[(block * 0x9e3779b9) >>> (Integer.SIZE - HELD_BITS)];
        if (samples.block != block || samples.counts.length < tree.count(block)) {
            write(tree, samples);
            samples.startAt(block, tree.count(block));
        }
        int first = Tree.offset(block) + 1;
        for (int index = 0; index < count; index++) {
            samples.counts[credited[index] - first]++;
            samples.sums[credited[index] - first] += value;
        }
        if (++samples.simulations >= mostHeld) {
            write(tree, samples);
            samples.startAt(block, tree.count(block));
        }
    }

    private void write(Tree<S, A> tree, HeldSamples samples) {
        for (int edge = 0; edge < samples.counts.length && samples.block != NONE; edge++) {
            int count = samples.counts[edge];
            if (count > 0) {
                add(
                        tree.page(columns.estimates, samples.block),
                        Tree.offset(samples.block) + 1 + edge,
                        count,
                        samples.sums[edge] / count);
            }
        }
    }

    private static void add(long[] estimates, int at, int count, double value) {
        long estimate = estimates[at];
        long samples = Math.min((estimate & SAMPLES_MASK) + count, MOST_SAMPLES);
        double mean = mean(estimate) + (value - mean(estimate)) * count / samples(samples);
        estimates[at] = (Double.doubleToRawLongBits(mean) & ~SAMPLES_MASK) | samples;
    }

    private void stamp(int key, int player) {
        if (key >= stamps.length) {
            if (key > ActionKeys.LARGEST) {
                throw new ModelException("An action has the key " + key + ", but keys must be at most "
                        + ActionKeys.LARGEST + ".\nNumber the actions densely from 0.");
            }
            stamps = Arrays.copyOf(stamps, 2 * Integer.highestOneBit(key));
        }
        if (key >= 0) {
            stamps[key] = simulation + player;
        }
    }

    /** A cast would be an instruction that waits for its register's last result, and so chains the divisions of a loop. */
    private static double samples(long estimate) {
        return Double.longBitsToDouble(Double.doubleToRawLongBits(0x1p52) | (estimate & SAMPLES_MASK)) - 0x1p52;
    }

    private static double mean(long estimate) {
        return Double.longBitsToDouble(estimate & ~SAMPLES_MASK);
    }
}
