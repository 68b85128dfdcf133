package dev.mcts.core.internal.hidden;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Mdp;
import dev.mcts.api.Step;
import dev.mcts.core.internal.backup.BellmanBackup;
import dev.mcts.core.internal.backup.BellmanValues;
import dev.mcts.core.internal.part.DeepExploration;
import dev.mcts.core.internal.schedule.Sequential;
import dev.mcts.core.internal.successors.GraphSuccessors;
import dev.mcts.core.internal.tree.Column;
import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.tree.NodeCap;
import dev.mcts.core.internal.tree.Sharing;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.WalkSettings;
import dev.mcts.core.internal.walk.Walker;
import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Selection;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Simulator;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Learns what states are worth on the graph by which UCT plans an MDP. Valuing a leaf is one simulation with that state for
 * the root. Where states never repeat, that comes to a rollout.
 */
final class StateGraph<S, A> implements StateWorth<S> {
    /** A horizon that takes less than this share off a return is ignored, since every step left multiplies the states. */
    private static final double IGNORED_WEIGHT = 0.1;

    private static final int ANY_STEPS = -1;

    /** The most steps that one simulation takes in the graph. */
    private static final int LONGEST_LINE = 30;

    /** A leaf whose state has had so many visits for each action is mostly just looked up, which leaves time for the tree. */
    private static final int SETTLED_VISITS = 128;

    private static final int LEAVES_PER_LINE = 8;

    /** A graph that is larger than so many searches could have made it holds mostly states that are past. */
    private static final int SEARCHES_KEPT = 16;

    private static final int ALWAYS_KEPT = 1 << 14;

    private record Timed<S>(S state, int stepsLeft) {}

    private final Simulator<S, A> open;
    private final boolean countsSteps;
    private final BellmanValues values;
    private final RootedTree<Timed<S>, A> rooted;
    private final Sequential<Timed<S>, A> schedule;
    private final NodeCap cap;
    private int sizeAtBegin;
    private int mostGrowth;
    private long leaves;

    /** Takes one of so many equal parts of the cap on nodes. */
    StateGraph(
            HiddenOptions options, int capParts, Simulator<S, A> open, Rollout<S> rollout, UniformRandomProvider rng) {
        this.open = open;
        Settings settings = options.settings();
        int horizon = settings.horizon(open.discount());
        countsSteps = settings.hasHorizon() && StrictMath.pow(open.discount(), horizon) > IGNORED_WEIGHT;
        Simulator<Timed<S>, A> problem = Simulator.ofMdp(new TimedMdp());
        Layout layout = new Layout(/* hasOutcomes= */ true, Sharing.BY_STATE, /* isShared= */ false);
        values = new BellmanValues(layout, problem);
        Column<double[]> novelty = DeepExploration.column(layout);
        cap = new NodeCap(layout, bytes -> settings.maxNodes(bytes) / capParts, !settings.hasMaxNodes());
        rooted = new RootedTree<>(layout, cap, problem);
        Selection rule = options.graphRule();
        int line = Math.min(LONGEST_LINE, horizon);
        WalkSettings walk = new WalkSettings(
                rule,
                rule.defaultExploration(),
                false,
                false,
                false,
                line,
                Integer.MAX_VALUE,
                1,
                false,
                options.actionWidening(),
                options.mostUnwidened());
        Walker<Timed<S>, A> walker = new Walker<>(
                rooted,
                problem,
                rng,
                walk,
                expander -> new GraphSuccessors<>(rooted, problem, rng, expander, line, /* isEager= */ true),
                new BellmanBackup<>(rooted, values, problem, countsSteps ? Integer.MAX_VALUE : horizon, false),
                List.of(new DeepExploration<>(rooted, novelty)));
        schedule = new Sequential<>(
                rooted,
                walker,
                (leaf, unused, own, returns) ->
                        rollout.run(leaf.state, countsSteps ? leaf.stepsLeft : horizon, own, returns));
    }

    @Override
    public void run(S leaf, int stepsLeft, UniformRandomProvider rng, Returns returns) {
        returns.clear();
        boolean isOver = open.isTerminal(leaf) || (countsSteps && stepsLeft == 0);
        returns.set(
                0,
                isOver
                        ? 0
                        : worth(
                                timed(leaf, stepsLeft),
                                ++leaves % LEAVES_PER_LINE == 0 ? Integer.MAX_VALUE : SETTLED_VISITS));
        if (stepsLeft == 0 && !open.isTerminal(leaf)) {
            returns.cutOff();
        }
    }

    @Override
    public boolean hasBaselines() {
        return rooted.statesRepeat();
    }

    @Override
    public double baseline(S state, int stepsLeft, UniformRandomProvider rng) {
        return worth(timed(state, stepsLeft), 0);
    }

    @Override
    public void begin(int stateBytes) {
        mostGrowth = Math.max(mostGrowth, nodes() - sizeAtBegin);
        if (nodes() > Math.max(ALWAYS_KEPT, (long) SEARCHES_KEPT * mostGrowth)) {
            forget();
        }
        sizeAtBegin = nodes();
        cap.fit(stateBytes);
    }

    @Override
    public void forget() {
        rooted.clear();
        sizeAtBegin = 0;
        mostGrowth = 0;
    }

    @Override
    public int nodes() {
        return rooted.tree().size();
    }

    /** Simulates from a state first, unless it has had more than so many visits for each action. */
    private double worth(Timed<S> state, long visitsPerAction) {
        Tree<Timed<S>, A> tree = rooted.tree();
        int node = tree.transposition(0, state);
        if (node != NONE && tree.visits(node) > visitsPerAction * tree.edges(node)) {
            return values.value(tree, node, 0);
        }
        if (!rooted.jumpTo(state)) {
            schedule.openRoot();
        }
        schedule.runOne();
        return values.value(rooted.tree(), rooted.tree().root(), 0);
    }

    private Timed<S> timed(S state, int stepsLeft) {
        return new Timed<>(state, countsSteps ? stepsLeft : ANY_STEPS);
    }

    private final class TimedMdp implements Mdp<Timed<S>, A> {
        @Override
        public ActionSpace<A> actions(Timed<S> timed) {
            return open.actions(timed.state);
        }

        @Override
        public Step<Timed<S>> step(Timed<S> timed, A action, UniformRandomProvider rng) {
            S next = open.step(timed.state, action, rng);
            return new Step<>(timed(next, timed.stepsLeft - 1), open.reward());
        }

        @Override
        public boolean isTerminal(Timed<S> timed) {
            return timed.stepsLeft == 0 || open.isTerminal(timed.state);
        }

        @Override
        public double discount() {
            return open.discount();
        }
    }
}
