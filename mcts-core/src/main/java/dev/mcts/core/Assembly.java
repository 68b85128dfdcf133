package dev.mcts.core;

import static java.util.Objects.requireNonNull;

import dev.mcts.core.internal.part.ActionKeys;
import dev.mcts.core.internal.part.GumbelRoot;
import dev.mcts.core.internal.part.Proof;
import dev.mcts.core.internal.part.Rave;
import dev.mcts.core.internal.part.RootNoise;
import dev.mcts.core.internal.part.Solver;
import dev.mcts.core.internal.part.StateValues;
import dev.mcts.core.internal.part.StoredPriors;
import dev.mcts.core.internal.part.Variances;
import dev.mcts.core.internal.part.VirtualLoss;
import dev.mcts.core.internal.remote.ImportedRoot;
import dev.mcts.core.internal.remote.LeafTree;
import dev.mcts.core.internal.remote.RootTree;
import dev.mcts.core.internal.schedule.Batch;
import dev.mcts.core.internal.schedule.Batched;
import dev.mcts.core.internal.schedule.Schedule;
import dev.mcts.core.internal.schedule.Sequential;
import dev.mcts.core.internal.schedule.SharedTree;
import dev.mcts.core.internal.tree.Column;
import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.walk.Knowledge;
import dev.mcts.core.internal.walk.Ledger;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Rules;
import dev.mcts.core.internal.walk.Walker;
import dev.mcts.core.spi.BatchEvaluator;
import dev.mcts.core.spi.Priors;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Search;
import dev.mcts.core.spi.Selection;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Turns settings into columns, parts and schedules. A feature that is off gets no column and no part. */
final class Assembly<S, A> {
    /** Makes one thread's way to value a leaf, tracing its actions if it is given keys. */
    interface LeafValuers<S, A> {
        Rollout<S> create(Simulator<S, A> simulator, @Nullable ToIntFunction<A> tracedKeys);
    }

    /** What a tree is for. */
    enum Role {
        LOCAL,

        /** The one tree of a search whose rollouts run on workers. */
        LEAF_MASTER,

        /** One of several trees that exchange the statistics of the root. */
        ROOT_PEER
    }

    record Hooks<S, A>(
            @Nullable Supplier<? extends Priors<S, A>> priors,
            @Nullable ToIntFunction<? super A> actionKeys,
            @Nullable Supplier<? extends BatchEvaluator<S, A>> batchEvaluator,
            int batchSize,
            LeafValuers<S, A> leafValuers) {}

    private final Settings settings;
    private final int threads;
    private final UctOptions options;
    private final Hooks<S, A> hooks;
    private final Simulator<S, A> problem;
    private final Rules rules;

    private final StoredPriors.@Nullable Columns priorColumns;
    private final @Nullable Column<double[]> stateValueColumn;
    private final @Nullable Column<double[]> varianceColumn;
    private final Rave.@Nullable Columns raveColumns;
    private final @Nullable Column<int[]> inFlightColumn;
    private final @Nullable Column<@Nullable Proof[]> proofColumn;

    private final Knowledge<S, A> knowledge;
    private final ActionKeys<A> keys;
    private final @Nullable RootNoise<S, A> rootNoise;
    private final @Nullable ImportedRoot<S, A> importedRoot;
    private @Nullable GumbelRoot<S, A> gumbelRoot;
    private final List<Walker<S, A>> walkers = new ArrayList<>();
    private final List<Rollout<S>> rollouts = new ArrayList<>();
    private final List<Schedule> schedules = new ArrayList<>();

    /** Prepares for so many calls of {@link #addThread}. A worker has its own number of threads. */
    Assembly(
            Settings settings, int threads, Role role, UctOptions options, Hooks<S, A> hooks, Simulator<S, A> problem) {
        this.settings = settings;
        this.threads = threads;
        this.options = options;
        this.hooks = hooks;
        this.problem = problem;
        rules = rules(settings, threads, options, problem);

        Layout layout = new Layout(problem.hasChance(), options.transpositions(), threads > 1);
        boolean hasPriors = hooks.priors != null || (hooks.batchEvaluator != null && rules.usesPriors());
        priorColumns = hasPriors ? new StoredPriors.Columns(layout) : null;
        stateValueColumn = rules.expandsOnValuing() ? StateValues.column(layout) : null;
        varianceColumn = rules.selection().usesVariance() ? Variances.column(layout) : null;
        raveColumns = options.rave() > 0 ? new Rave.Columns(layout) : null;
        boolean overlapsDescents = threads > 1 || hooks.batchSize > 1 || role == Role.LEAF_MASTER;
        inFlightColumn = overlapsDescents ? VirtualLoss.column(layout) : null;
        proofColumn = options.solver() && !problem.hasChance() ? Solver.column(layout) : null;

        int maxNodes = settings.maxNodes(layout.bytesPerSlot());
        knowledge = new Knowledge<>(layout, maxNodes, problem);
        keys = new ActionKeys<>(hooks.actionKeys, maxNodes);
        UctOptions.Noise noise = options.rootNoise();
        rootNoise = noise == null ? null : new RootNoise<>(noise.share(), noise.concentration());
        importedRoot = role == Role.ROOT_PEER ? new ImportedRoot<>(knowledge, proofColumn) : null;
    }

    /** Adds a thread that owns this simulator and generator. The first is the caller's. */
    void addThread(Simulator<S, A> simulator, UniformRandomProvider rng) {
        Batch<S, A> batch = hooks.batchEvaluator == null
                ? null
                : new Batch<>(requireNonNull(hooks.batchEvaluator.get(), "the factory's evaluator"), simulator);
        Walker<S, A> walker = new Walker<>(knowledge, simulator, rng, parts(simulator, rng, batch), rules);
        Rollout<S> rollout = hooks.leafValuers.create(simulator, raveColumns == null ? null : keys::find);
        walkers.add(walker);
        rollouts.add(rollout);
        schedules.add(
                batch == null
                        ? new Sequential<>(knowledge, walker, rollout, threads)
                        : new Batched<>(knowledge, walker, batch, hooks.batchSize, rollout));
    }

    /** Returns the search, whose work between simulations draws from the caller's generator. */
    Search<S, A> finish(UniformRandomProvider rng) {
        return search(localSchedule(), decider(rng), options.stopEarly(), rng);
    }

    /** Returns a tree whose rollouts run on workers, given a way to value a state without moving. */
    LeafTree<S, A> finishLeafTree(Rollout<S> evaluation, UniformRandomProvider rng) {
        return new LeafTree<>(
                knowledge,
                walkers.get(0),
                rollouts.get(0),
                evaluation,
                raveColumns != null,
                schedule -> search(schedule, decider(rng), options.stopEarly(), rng));
    }

    /** Returns one tree of a root search. It never stops early by itself, since it sees only a slice of the budget. */
    RootTree<S, A> finishRootTree(UniformRandomProvider rng) {
        Decider<S, A> decider = decider(rng);
        RootTree.Referee referee = (allowance, done, inFlight) -> {
            if (options.stopEarly()) {
                new EarlyStop(knowledge, decider, options)
                        .check(decider.ranked(), allowance, done, inFlight, allowance.remaining());
            }
        };
        Search<S, A> search = search(localSchedule(), decider, false, rng);
        return new RootTree<>(search, referee, walkers, requireNonNull(importedRoot), problem, settings);
    }

    private Schedule localSchedule() {
        return schedules.size() == 1 ? schedules.get(0) : new SharedTree(schedules);
    }

    private Decider<S, A> decider(UniformRandomProvider rng) {
        TreeCopier<S, A> copier = new TreeCopier<>(knowledge, walkers.get(0), priorColumns, problem, rng, options);
        return new Decider<>(knowledge, walkers.get(0), options, gumbelRoot, copier);
    }

    private Search<S, A> search(
            Schedule schedule, Decider<S, A> decider, boolean stopsEarly, UniformRandomProvider rng) {
        UctSearch.Engine<S, A> engine = new UctSearch.Engine<>(knowledge, walkers, schedule, keys, rootNoise);
        return new UctSearch<>(engine, decider, options, settings.reuse(), stopsEarly, problem, rng);
    }

    /** The order is that in which they edit a state's scores. */
    private List<Part<S, A>> parts(Simulator<S, A> simulator, UniformRandomProvider rng, @Nullable Batch<S, A> batch) {
        List<Part<S, A>> parts = new ArrayList<>();
        if (importedRoot != null) {
            parts.add(importedRoot);
        }
        if (priorColumns != null) {
            Priors<S, A> priors = hooks.priors == null ? batch : hooks.priors.get();
            requireNonNull(priors, "the factory's priors");
            parts.add(new StoredPriors<>(knowledge, priorColumns, priors, rules.usesPriors()));
        }
        if (stateValueColumn != null) {
            parts.add(new StateValues<>(knowledge, stateValueColumn));
        }
        if (varianceColumn != null) {
            parts.add(new Variances<>(knowledge, varianceColumn));
        }
        if (raveColumns != null) {
            parts.add(new Rave<>(knowledge, raveColumns, keys, options.rave()));
        }
        UctOptions.Gumbel gumbel = options.gumbel();
        if (inFlightColumn != null) {
            // Gumbel's rounds already spread the root's descents, and marks would distort its values.
            int settledVisits = batch == null && threads > 1 ? Ledger.settledVisits(threads) : Integer.MAX_VALUE;
            parts.add(new VirtualLoss<>(knowledge, inFlightColumn, gumbel == null ? 0 : 1, settledVisits));
        }
        if (rootNoise != null) {
            parts.add(rootNoise);
        }
        if (gumbel != null) {
            gumbelRoot = new GumbelRoot<>(knowledge, rng, gumbel.actions(), gumbel.noiseScale());
            parts.add(gumbelRoot);
        }
        if (proofColumn != null) {
            parts.add(new Solver<>(knowledge, proofColumn, simulator, rng));
        }
        return parts;
    }

    private static Rules rules(Settings settings, int threads, UctOptions options, Simulator<?, ?> problem) {
        Selection rule = options.rule();
        return new Rules(
                rule,
                settings.exploration().orElse(rule.defaultExploration()),
                rule.equals(Selections.ucb1()) && threads == 1,
                options.usesPriors(),
                settings.horizon(problem.discount()),
                options.expansionThreshold(),
                options.usesPriors() && options.expansionThreshold() == 1,
                options.transpositions(),
                options.wideningFactor(),
                options.wideningExponent());
    }
}
