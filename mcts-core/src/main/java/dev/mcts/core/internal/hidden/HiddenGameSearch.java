package dev.mcts.core.internal.hidden;

import static dev.mcts.core.internal.tree.Tree.NONE;
import static java.util.Objects.requireNonNull;

import dev.mcts.api.Decision;
import dev.mcts.api.HiddenGame;
import dev.mcts.core.internal.problem.World;
import dev.mcts.core.internal.schedule.Sequential;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Search;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Plans a hidden game from a view. Information-set search suits any game, but neither bluffs nor reads a bet, since samples
 * ignore what moves reveal. So a small game is learned whole by {@link OutcomeSampling}, and the other search only shares
 * the budget, and answers, while that knows too little of the game or of the view.
 */
public final class HiddenGameSearch<S, V, A> implements Search<V, A> {
    private static final double EXPLORATION = 0.7;
    private static final int SAMPLES_CHECKED = 16;

    private final HiddenOptions options;
    private final ViewedGame<S, V, A> game;
    private final PerceptTree<S, A> tree;
    private final Sequential<Percept<S, A>, A> treeAlone;
    private final SizeTest<S, A> sizeTest;
    private final OutcomeSampling<S, A> sampling;
    private final RegretThreads<S> threads;
    private final UniformRandomProvider rng;

    private @Nullable Percept<S, A> root;
    private boolean isSmall;
    private boolean isTreesTurn;
    private double luck;

    public HiddenGameSearch(
            HiddenOptions options, HiddenGame<S, V, A> rules, LeafHooks<S, A> hooks, UniformRandomProvider rng) {
        this.options = options;
        this.rng = rng;
        Settings settings = options.settings();
        game = new ViewedGame<>(rules);
        sizeTest = new SizeTest<>(game, settings.horizon(1));
        Views<S, A> views = new Views<>(game, hooks, settings.horizon(1), () -> isSmall ? 2 : 1);
        tree = PerceptTree.of(
                options,
                EXPLORATION,
                /* usesMeans= */ true,
                Simulator.ofStochasticGame(game),
                views,
                World.observed(),
                rng);
        treeAlone = new Sequential<>(tree.rooted(), tree.firstWalker(), views.newRollout());
        sampling = new OutcomeSampling<>(game, settings, 2);
        threads = new RegretThreads<>(
                settings.threads(), game.players(), () -> hooks.evaluations().apply(game.open), rng);
    }

    @Override
    public void start(V view, Allowance allowance) {
        Percept<S, A> asked = game.root(view, rng);
        for (int checked = 0; checked < SAMPLES_CHECKED; checked++) {
            game.resample(asked, rng);
        }
        if (allowance.remaining() > 0) {
            game.open.checkStates(asked.state, /* willMatchStates= */ false);
        }
        if (!options.settings().reuse()) {
            reset();
        }
        // The tree is conditioned on the searcher's secrets, so it serves only that player's later turns.
        if (root == null || root.player != asked.player || tree.rooted().tree().transposition(0, asked) == NONE) {
            tree.search().reset();
        }
        tree.rooted().setStatesRepeat(false);
        root = asked;
        isSmall = sizeTest.isSmall(allowance);
        isTreesTurn = true;
        luck = rng.nextDouble();
        threads.begin();
        tree.search().start(asked, allowance);
    }

    @Override
    public void run(Allowance allowance) {
        if (!isSmall) {
            tree.search().run(allowance);
            return;
        }
        for (; sampling.trusted(requireNonNull(root)) == null; isTreesTurn = !isTreesTurn) {
            if (!allowance.tryBegin()) {
                return;
            } else if (isTreesTurn) {
                treeAlone.runOne();
            } else {
                threads.runOne(sampling::iterate);
            }
        }
        threads.run(allowance, sampling::iterate);
    }

    @Override
    public Decision.Builder<A> decide() {
        Percept<S, A> asked = requireNonNull(root);
        Regrets<A> regrets = sampling.trusted(asked);
        Decision.Builder<A> decision = regrets == null
                ? tree.search().decide()
                : regrets.answer(luck, asked.seen, asked.player, options.treeView())
                        .cutOffs(threads.cutOffs());
        return decision.nodes(tree.rooted().tree().size() + sampling.nodes());
    }

    @Override
    public void reset() {
        tree.search().reset();
        sampling.clear();
        root = null;
    }
}
