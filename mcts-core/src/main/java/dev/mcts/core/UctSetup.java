package dev.mcts.core;

import static java.util.Objects.requireNonNull;

import dev.mcts.core.internal.chance.Generators;
import dev.mcts.core.internal.chance.PaddedGenerator;
import dev.mcts.core.internal.remote.Blueprint;
import dev.mcts.core.internal.remote.Blueprints;
import dev.mcts.core.internal.remote.LeafTree;
import dev.mcts.core.internal.remote.RootTree;
import dev.mcts.core.spi.BatchEvaluator;
import dev.mcts.core.spi.Priors;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.RolloutSetup;
import dev.mcts.core.spi.Search;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Setup;
import dev.mcts.core.spi.Simulator;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * UCT bound to a problem, ready for knowledge about it.
 *
 * @param <S> the state
 * @param <A> the action
 */
public final class UctSetup<S, A> extends RolloutSetup<S, A, UctSetup<S, A>> {
    private static final int LARGEST_BATCH = 65_536;

    static {
        Blueprints.grant(UctSetup::blueprintOf);
    }

    private final UctOptions options;
    private final Simulator<S, A> problem;
    private @Nullable Supplier<? extends Priors<S, A>> priors;
    private @Nullable ToIntFunction<? super A> actionKeys;
    private @Nullable Supplier<? extends BatchEvaluator<S, A>> batchEvaluator;
    private int batchSize;
    private @Nullable Distribution<S, A> workers;

    UctSetup(Settings settings, UctOptions options, Simulator<S, A> problem) {
        super(settings, problem);
        this.options = options;
        this.problem = problem;
    }

    /** Sets what is known of actions before they are tried. The factory is called once for each thread. */
    public UctSetup<S, A> priors(Supplier<? extends Priors<S, A>> factory) {
        priors = requireNonNull(factory, "factory");
        return this;
    }

    /**
     * Numbers the actions for RAVE, densely from 0 and below 2^20. Actions with one key count as the same, and one with
     * a negative key, such as a pass, is left out. By default they are matched by {@code equals}, which is slower and
     * cannot serve a rollout factory.
     */
    public UctSetup<S, A> actionKeys(ToIntFunction<? super A> keys) {
        actionKeys = requireNonNull(keys, "keys");
        return this;
    }

    /**
     * Values states in batches, in place of rollouts, an evaluator and priors. Each thread collects its own batches for
     * its own evaluator from the factory. A batch is sent short if the tree offers too few distinct leaves, and the
     * budget's time and condition are checked between batches.
     *
     * @throws IllegalArgumentException if {@code size} is not from 1 to 65,536
     */
    public UctSetup<S, A> batchEvaluator(int size, Supplier<? extends BatchEvaluator<S, A>> factory) {
        if (size < 1 || size > LARGEST_BATCH) {
            throw new IllegalArgumentException(
                    "batchEvaluator's size must be from 1 to " + LARGEST_BATCH + ", but was " + size);
        }
        batchEvaluator = requireNonNull(factory, "factory");
        batchSize = size;
        return this;
    }

    /**
     * Searches on other machines, as in {@code workers(Workers.root(cluster, definition))} with {@code mcts-cluster}.
     * The definition should set up the same problem and hooks as this.
     *
     * <p>It cannot be combined with {@code gumbel}. Leaf search also excludes {@code threads} and a batch evaluator, and
     * needs {@link #actionKeys} for RAVE.
     */
    public UctSetup<S, A> workers(Distribution<S, A> workers) {
        this.workers = requireNonNull(workers, "workers");
        return this;
    }

    @Override
    protected boolean managesThreads() {
        return true;
    }

    @Override
    protected Search<S, A> newSearch(Simulator<S, A> simulator, UniformRandomProvider rng) {
        return workers == null
                ? assemble(Assembly.Role.LOCAL, settings().threads(), simulator, rng)
                        .finish(rng)
                : workers.newSearch(this, simulator, rng);
    }

    @SuppressWarnings("unchecked") // A setup has the state and action of its base class.
    private static <S, A> Blueprint<S, A> blueprintOf(Setup<S, A, ?> setup) {
        return ((UctSetup<S, A>) setup).new Parts();
    }

    private Assembly<S, A> assemble(
            Assembly.Role role, int threads, Simulator<S, A> simulator, UniformRandomProvider rng) {
        refuse(role != Assembly.Role.LOCAL && options.gumbel() != null, "gumbel cannot be combined with workers");
        refuseConflicts(simulator);
        Assembly.Hooks<S, A> hooks =
                new Assembly.Hooks<>(priors, actionKeys, batchEvaluator, batchSize, this::leafValuer);
        Assembly<S, A> assembly = new Assembly<>(settings(), threads, role, options, hooks, simulator);
        assembly.addThread(simulator, threads == 1 ? rng : new PaddedGenerator(rng.nextLong()));
        for (int thread = 1; thread < threads; thread++) {
            assembly.addThread(simulator.fork(), new PaddedGenerator(rng.nextLong()));
        }
        return assembly;
    }

    private Rollout<S> leafValuer(Simulator<S, A> simulator, @Nullable ToIntFunction<A> tracedKeys) {
        if (batchEvaluator != null) {
            return newEvaluation(simulator);
        }
        return tracedKeys == null ? newRollout(simulator) : newRollout(simulator, tracedKeys);
    }

    private void refuseConflicts(Simulator<S, A> problem) {
        refuse(
                options.rave() > 0 && hasRolloutFactory() && actionKeys == null,
                "rave with a rolloutFactory needs actionKeys, to match the rollout's trace with the tree's actions");
        refuse(
                options.transpositions() && !problem.hasValueStates(),
                "transpositions need states that can be compared, but hasValueStates() is false");
        refuse(
                options.rootNoise() != null && !options.usesPriors(),
                "rootNoise needs a selection that uses priors, such as Selections.puct()");
        refuse(
                options.temperature() > 0 && options.finalChoice() != FinalChoice.MOST_VISITS,
                "temperature draws by visits, so it cannot be combined with finalChoice(" + options.finalChoice()
                        + ")");
        if (options.gumbel() != null) {
            refuse(settings().threads() > 1, "gumbel cannot be combined with threads: use a batchEvaluator");
            refuse(options.rootNoise() != null, "gumbel cannot be combined with rootNoise: it has noise of its own");
            refuse(
                    options.temperature() > 0 || options.finalChoice() != FinalChoice.MOST_VISITS,
                    "gumbel cannot be combined with temperature or finalChoice: it makes its own choice");
        }
        if (batchEvaluator != null) {
            refuse(
                    priors != null || hasValueHooks(),
                    "batchEvaluator cannot be combined with priors, an evaluator or rollouts: it replaces them");
            refuse(
                    options.usesPriors() && options.expansionThreshold() > 1,
                    "batchEvaluator cannot be combined with an expansionThreshold above 1: its priors would be lost");
        }
    }

    private void refuseForLeaves(boolean isTraced) {
        refuse(batchEvaluator != null, "Workers.leaves cannot be combined with a batchEvaluator: use Workers.root");
        refuse(
                isTraced && actionKeys == null,
                "rave with Workers.leaves needs actionKeys, so that every machine numbers the actions alike");
    }

    private static void refuse(boolean isConflict, String message) {
        if (isConflict) {
            throw new IllegalArgumentException(message);
        }
    }

    private final class Parts implements Blueprint<S, A> {
        @Override
        public Settings settings() {
            return UctSetup.this.settings();
        }

        @Override
        public Simulator<S, A> newSimulator() {
            return problem.fork();
        }

        @Override
        public UniformRandomProvider newGenerator(long seed) {
            return Generators.of(seed);
        }

        @Override
        public Rollout<S> newRollout(Simulator<S, A> simulator, boolean isTraced) {
            refuseForLeaves(isTraced);
            return leafValuer(simulator, isTraced ? requireNonNull(actionKeys)::applyAsInt : null);
        }

        @Override
        public LeafTree<S, A> newLeafTree(Simulator<S, A> simulator, UniformRandomProvider rng) {
            refuse(
                    settings().threads() > 1,
                    "Workers.leaves cannot be combined with threads: give them to the workers");
            refuseForLeaves(options.rave() > 0);
            return assemble(Assembly.Role.LEAF_MASTER, 1, simulator, rng).finishLeafTree(newEvaluation(simulator), rng);
        }

        @Override
        public RootTree<S, A> newRootTree(int threads, Simulator<S, A> simulator, UniformRandomProvider rng) {
            return assemble(Assembly.Role.ROOT_PEER, threads, simulator, rng).finishRootTree(rng);
        }
    }
}
