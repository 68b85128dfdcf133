package dev.mcts.core.internal.hidden;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.Belief;
import dev.mcts.api.Decision;
import dev.mcts.api.ModelException;
import dev.mcts.api.Pomdp;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Search;
import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Plans a POMDP: each simulation draws a live state from the belief, and descends a tree of histories. */
public final class BeliefSearch<S, A> implements Search<Belief<S>, A> {
    private static final double EXPLORATION = 1;
    private static final int STATES_CHECKED = 16;

    private final Simulator<S, A> open;
    private final ObservedPomdp<S, A, ?> pomdp;
    private final Histories<S, A> histories;
    private final PerceptTree<S, A> tree;
    private final boolean reuses;
    private final UniformRandomProvider rng;
    private boolean hasCheckedObservations;

    /** The last belief that was asked about, and its live states. */
    private @Nullable Belief<S> asked;

    private @Nullable Belief<S> live;

    public BeliefSearch(HiddenOptions options, Pomdp<S, A, ?> pomdp, LeafHooks<S, A> hooks, UniformRandomProvider rng) {
        open = OpenProblems.ofPomdp(pomdp);
        this.pomdp = new ObservedPomdp<>(pomdp, open);
        this.rng = rng;
        reuses = options.settings().reuse();
        histories = new Histories<>(options, this.pomdp, open, hooks);
        tree = PerceptTree.of(
                options,
                EXPLORATION,
                /* usesMeans= */ false,
                Simulator.ofMdp(this.pomdp),
                histories,
                this::beginSimulation,
                rng);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A belief is immutable, and only the same one has the same tree.
    public void start(Belief<S> belief, Allowance allowance) {
        if (!reuses) {
            reset();
        }
        boolean isNew = belief != asked;
        if (isNew) {
            tree.search().reset();
            live = belief.given(state -> !open.isTerminal(state))
                    .orElseThrow(
                            () -> new IllegalArgumentException("belief must have a live state, but was " + belief));
            asked = belief;
        }
        Percept<S, A> root = pomdp.percept(requireNonNull(live).sample(rng), belief);
        if (isNew) {
            histories.idle().suspect(root.actions().listed());
        }
        for (int checked = 0; checked < STATES_CHECKED; checked++) {
            draw(root, rng);
        }
        if (allowance.remaining() > 0 && !hasCheckedObservations) {
            open.checkStates(root.state, histories.matchesStates());
            pomdp.checkObservations(root.state);
            hasCheckedObservations = true;
        }
        histories.worths().forEach(worth -> worth.begin(open.stateBytes()));
        Belief<S> states = requireNonNull(live);
        if (histories.chooseBaselines(() -> states.sample(rng), allowance, rng)) {
            tree.search().reset();
        }
        tree.search().start(root, allowance);
    }

    @Override
    public void run(Allowance allowance) {
        tree.search().run(allowance);
    }

    @Override
    public Decision.Builder<A> decide() {
        long learned = histories.worths().stream().mapToLong(StateWorth::nodes).sum();
        return tree.search().decide().nodes(tree.rooted().tree().size() + learned);
    }

    @Override
    public void reset() {
        tree.search().reset();
        histories.worths().forEach(StateWorth::forget);
        asked = null;
        live = null;
    }

    private Percept<S, A> beginSimulation(Percept<S, A> root, UniformRandomProvider own) {
        histories.idle().testOne(requireNonNull(live), own);
        return draw(root, own);
    }

    private Percept<S, A> draw(Percept<S, A> root, UniformRandomProvider own) {
        Percept<S, A> drawn = pomdp.percept(requireNonNull(live).sample(own), root.seen);
        if (!drawn.offersSame(root)) {
            throw ModelException.of(
                    "actions",
                    "gave " + drawn.actions() + ", but " + root.actions() + " for " + root.state
                            + " in the same belief.\n"
                            + "The agent knows its actions. Offer them all and let the useless ones fail, "
                            + "or put what they depend on into the observation.",
                    drawn.state);
        }
        return drawn;
    }
}
