package dev.mcts.core.internal.hidden;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import dev.mcts.api.Decision;
import dev.mcts.api.Seat;
import dev.mcts.api.SimultaneousGame;
import dev.mcts.api.internal.Checks;
import dev.mcts.core.internal.walk.Haste;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Search;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Plans a simultaneous game by regret matching in every state, which a table finds by {@code equals}. A simulation ends in
 * the first state that is new, and rolls it out. The table holds no secret, so it serves every seat.
 */
public final class SimultaneousSearch<S, A> implements Search<Seat<S>, A> {
    private static final int LEAST_GARBAGE = 1 << 12;

    @SuppressWarnings("ArrayRecordComponent") // Moves are never compared.
    private record Move<A>(MatrixNode<A> node, int[] choices) {}

    private final HiddenOptions options;
    private final SimultaneousGame<S, A> game;
    /** The simulator of a game keeps nothing between calls. */
    private final Simulator<S, List<A>> open;

    private final NodeTable<S, MatrixNode<A>> table;
    private final RegretThreads<S> threads;
    private final int horizon;
    private final UniformRandomProvider rng;

    private @Nullable Seat<S> seat;
    private @Nullable MatrixNode<A> root;
    private long searches;
    private long nodesWhenSwept;
    private double luck;

    public SimultaneousSearch(
            HiddenOptions options,
            SimultaneousGame<S, A> game,
            LeafHooks<S, List<A>> hooks,
            UniformRandomProvider rng) {
        this.options = options;
        this.game = game;
        this.rng = rng;
        Settings settings = options.settings();
        open = OpenProblems.ofSimultaneousGame(game);
        table = new NodeTable<>(settings, 1);
        horizon = settings.horizon(1);
        threads = new RegretThreads<>(
                settings.threads(), open.players(), () -> hooks.rollouts().apply(open), rng);
    }

    @Override
    public void start(Seat<S> asked, Allowance allowance) {
        S state = requireNonNull(asked.state(), "the seat's state");
        Checks.between("the seat's player", asked.player(), 0, open.players() - 1);
        if (open.isTerminal(state)) {
            throw new IllegalArgumentException("state must be live, but is terminal: " + state);
        }
        if (allowance.remaining() > 0) {
            open.checkStates(state, /* willMatchStates= */ true);
            table.fit(open.stateBytes());
        }
        if (!options.settings().reuse()) {
            reset();
        }
        makeRoom(state, new Haste(allowance));
        root = rootOf(state);
        seat = asked;
        root.lastSearch = ++searches;
        luck = rng.nextDouble();
        threads.begin();
    }

    @Override
    public void run(Allowance allowance) {
        threads.run(allowance, this::simulate);
    }

    @Override
    public Decision.Builder<A> decide() {
        Seat<S> asked = requireNonNull(seat);
        return requireNonNull(root)
                .regrets(asked.player())
                .answer(luck, asked.state(), asked.player(), options.treeView())
                .nodes(table.nodes())
                .cutOffs(threads.cutOffs());
    }

    @Override
    public void reset() {
        table.clear();
        nodesWhenSwept = 0;
        root = null;
        seat = null;
    }

    /** Once the table has doubled, drops what the last search did not visit. If that leaves it crowded, only the root stays. */
    @SuppressWarnings("ReferenceEquality") // A node is one object.
    private void makeRoom(S state, Haste haste) {
        MatrixNode<A> kept = table.get(state);
        if (table.nodes() > Math.min(2 * nodesWhenSwept + LEAST_GARBAGE, table.cap() / 2)
                && table.retain(
                        node -> node == kept || node.lastSearch == searches, MatrixNode::size, haste.forGarbage())) {
            if (table.nodes() > table.cap() / 2) {
                table.clear();
                if (kept != null) {
                    table.add(state, kept, kept.size());
                }
            }
            nodesWhenSwept = table.nodes();
        }
    }

    private MatrixNode<A> rootOf(S state) {
        MatrixNode<A> known = table.get(state);
        if (known != null) {
            return known;
        }
        MatrixNode<A> node = newNode(state);
        if (table.nodes() + node.size() > table.cap()) {
            reset();
        }
        if (table.add(state, node, node.size()) == null) {
            throw new IllegalArgumentException("maxNodes must be at least " + node.size() + " to hold the actions of "
                    + state + ", but was " + table.cap());
        }
        return node;
    }

    private boolean simulate(Rollout<S> rollout, Returns returns, UniformRandomProvider own) {
        List<Move<A>> line = new ArrayList<>();
        S state = requireNonNull(seat).state();
        for (MatrixNode<A> node = root; node != null; ) {
            int[] choices = node.draw(searches, own);
            line.add(new Move<>(node, choices));
            state = open.step(state, node.actions(choices), own);
            node = line.size() == horizon || open.isTerminal(state) ? null : arrive(state);
        }
        rollout.run(state, horizon - line.size(), own, returns);
        double[] values = new double[open.players()];
        Arrays.setAll(values, player -> returns.get(player) * Regrets.SHRINK);
        for (int depth = line.size() - 1; depth >= 0; depth--) {
            line.get(depth).node.learn(line.get(depth).choices, values, table);
        }
        return returns.isCutOff();
    }

    /** Returns the node that a state had already. One that has none gets one for the next time, if there is room. */
    private @Nullable MatrixNode<A> arrive(S state) {
        MatrixNode<A> known = table.get(state);
        if (known == null && table.nodes() < table.cap()) {
            MatrixNode<A> node = newNode(state);
            node.lastSearch = searches;
            table.add(state, node, node.size());
        }
        return known;
    }

    private MatrixNode<A> newNode(S state) {
        return new MatrixNode<>(IntStream.range(0, open.players())
                .mapToObj(player -> List.copyOf(OpenProblems.actionsOf(game, state, player)))
                .collect(toUnmodifiableList()));
    }
}
