package dev.mcts.core.internal.hidden;

import static java.util.Objects.requireNonNull;

import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.tree.Sharing;
import dev.mcts.core.internal.uct.NodeKind;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** The seams of a tree of histories, and each thread's knowledge of what states are worth. */
final class Histories<S, A> implements NodeKind<Percept<S, A>, A> {
    /** With fewer nodes for each thread, the tree gets them all and leaves are rolled out. */
    private static final int LEAST_NODES_FOR_GRAPH = 4_096;

    /** So many leaves show whether states repeat. */
    private static final int TRIALS = 256;

    private final HiddenOptions options;
    private final ObservedPomdp<S, A, ?> pomdp;
    private final Simulator<S, A> open;
    private final LeafHooks<S, A> hooks;
    private final IdleActions<S, A> idle;
    private final boolean learns;
    private final List<StateWorth<S>> worths = new ArrayList<>();
    private final Returns unused = new Returns(1);
    private int trials;
    private boolean usesBaselines;
    private @Nullable HistoryBackup<Percept<S, A>, A> backup;
    private @Nullable ObservationWidening<S, A> widening;

    Histories(HiddenOptions options, ObservedPomdp<S, A, ?> pomdp, Simulator<S, A> open, LeafHooks<S, A> hooks) {
        this.options = options;
        this.pomdp = pomdp;
        this.open = open;
        this.hooks = hooks;
        idle = new IdleActions<>(pomdp, options.settings().horizon(pomdp.discount()));
        learns = !hooks.areSet()
                && options.settings().maxNodes(1) / options.settings().threads() >= LEAST_NODES_FOR_GRAPH;
    }

    IdleActions<S, A> idle() {
        return idle;
    }

    List<StateWorth<S>> worths() {
        return worths;
    }

    /** Returns whether states are compared, and so need {@code equals}. */
    boolean matchesStates() {
        return learns;
    }

    /**
     * Settles whether steps will be paid against baselines, and returns whether that has changed. A tree cannot hold returns
     * of both kinds, since they differ by a state's whole worth. So a new planner first values some states, in at most half
     * of a search's time, to find out whether they repeat.
     */
    boolean chooseBaselines(Supplier<S> states, Allowance allowance, UniformRandomProvider rng) {
        StateWorth<S> first = worths.get(0);
        int horizon = options.settings().horizon(pomdp.discount());
        long last = trials + Math.min(TRIALS - trials, allowance.remaining());
        for (; learns && trials < last && first.hasBaselines() && Preparation.mayGoOn(allowance); trials++) {
            first.run(states.get(), horizon, rng, unused);
        }
        boolean before = usesBaselines;
        usesBaselines = first.hasBaselines();
        return usesBaselines != before;
    }

    @Override
    public Sharing sharing() {
        return Sharing.NONE;
    }

    @Override
    public int capParts() {
        return learns ? 2 : 1;
    }

    @Override
    public void addColumns(Layout layout) {
        backup = new HistoryBackup<>(layout, pomdp.discount(), idle);
        widening = pomdp.isWeighted() ? new ObservationWidening<>(pomdp, options.observationWidening(), layout) : null;
    }

    @Override
    public Seams<Percept<S, A>, A> newThread(RootedTree<Percept<S, A>, A> rooted, UniformRandomProvider rng) {
        Simulator<S, A> own = open.fork();
        Rollout<S> rollout = hooks.rollouts().apply(own);
        StateWorth<S> worth = learns
                ? new StateGraph<>(options, capParts() * options.settings().threads(), own, rollout, rng)
                : StateWorth.of(rollout, !hooks.rollsOut());
        worths.add(worth);
        HistoryBackup<Percept<S, A>, A> shared = requireNonNull(backup);
        int horizon = options.settings().horizon(pomdp.discount());
        return new Seams<>(
                expander -> new HistorySuccessors<>(
                        pomdp, widening, worth, () -> usesBaselines, shared, expander, horizon, rng),
                shared,
                (leaf, stepsLeft, generator, returns) -> worth.run(leaf.state, stepsLeft, generator, returns));
    }
}
