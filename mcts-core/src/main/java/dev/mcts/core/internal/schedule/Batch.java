package dev.mcts.core.internal.schedule;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ModelException;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.spi.BatchEvaluator;
import dev.mcts.core.spi.Priors;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The leaves that wait for one thread's {@link BatchEvaluator}. It is also the source of their priors. */
public final class Batch<S, A> implements Priors<S, A> {
    private final BatchEvaluator<S, A> evaluator;
    private final Simulator<S, A> simulator;
    private final List<Waiting> leaves = new ArrayList<>();
    private final Map<Integer, Waiting> byHolder = new HashMap<>();
    private double[] currentWeights = {};

    public Batch(BatchEvaluator<S, A> evaluator, Simulator<S, A> simulator) {
        this.evaluator = evaluator;
        this.simulator = simulator;
    }

    /** Gives the weights of the leaf being backed up. An action added later by widening has none. */
    @Override
    public void describe(S state, List<A> actions, Sink sink) {
        for (int action = 0; action < currentWeights.length && actions.size() == currentWeights.length; action++) {
            sink.weight(action, currentWeights[action]);
        }
    }

    /** Returns how many distinct leaves wait. */
    int size() {
        return leaves.size();
    }

    /** Returns whether an earlier path ends in the same leaf. */
    boolean isWaiting(Path<S> path) {
        return byHolder.containsKey(path.leafHolder());
    }

    /** Adds a path. If its leaf is already waiting, the two share one evaluation. */
    void add(Path<S> path) {
        path.returns().clear();
        path.returns().cutOff();
        Waiting known = byHolder.get(path.leafHolder());
        if (known != null) {
            known.followers.add(path);
            return;
        }
        Waiting leaf = new Waiting(path);
        leaves.add(leaf);
        if (path.leafHolder() != Tree.NONE) {
            byHolder.put(path.leafHolder(), leaf);
        }
    }

    /** Evaluates the leaves, and then, if all values are sound, hands over their paths in order. */
    void evaluate(Consumer<Path<S>> backUp) {
        if (leaves.isEmpty()) {
            return;
        }
        evaluator.evaluate(Collections.unmodifiableList(leaves));
        leaves.forEach(Waiting::check);
        for (Waiting leaf : leaves) {
            currentWeights = leaf.weights;
            backUp.accept(leaf.path);
            for (Path<S> follower : leaf.followers) {
                for (int player = 0; player < simulator.players(); player++) {
                    follower.returns().set(player, leaf.path.returns().get(player));
                }
                backUp.accept(follower);
            }
        }
    }

    void clear() {
        leaves.clear();
        byHolder.clear();
        currentWeights = new double[0];
    }

    private final class Waiting implements BatchEvaluator.Leaf<S, A> {
        private final Path<S> path;
        private final List<Path<S>> followers = new ArrayList<>();
        private @Nullable List<A> actions;
        private double[] weights = {};

        Waiting(Path<S> path) {
            this.path = path;
        }

        @Override
        public S state() {
            return path.leaf();
        }

        @Override
        public int player() {
            return simulator.player(state());
        }

        @Override
        public List<A> actions() {
            if (actions == null) {
                ActionSpace<A> space = simulator.actions(state());
                actions = space.isFinite() ? space.listed() : List.of();
                weights = new double[actions.size()];
            }
            return actions;
        }

        @Override
        public void value(int player, double value) {
            if (player < 0 || player >= simulator.players()) {
                throw fault(
                        "named player " + player + ", but players count from 0 to " + (simulator.players() - 1) + ".");
            }
            path.returns().set(player, value);
        }

        @Override
        public void weight(int action, double weight) {
            if (action < 0 || action >= actions().size()) {
                throw fault("named index " + action + " of " + actions().size() + " actions.");
            } else if (!(weight >= 0 && Double.isFinite(weight))) {
                throw fault("gave the action " + actions().get(action) + " the weight " + weight
                        + ".\nMake each finite and at least 0.");
            }
            weights[action] = weight;
        }

        void check() {
            for (int player = 0; player < simulator.players(); player++) {
                double value = path.returns().get(player);
                if (!simulator.admits(value)) {
                    throw fault("left player " + player + " the value " + value + ", but " + simulator.whyRefused(value)
                            + ".\nSet such a one for every player.");
                }
            }
        }

        private ModelException fault(String what) {
            return ModelException.of("BatchEvaluator.evaluate", what, state());
        }
    }
}
