package dev.mcts.core.internal.uct;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import dev.mcts.api.Policy;
import dev.mcts.core.internal.backup.BellmanBackup;
import dev.mcts.core.internal.backup.BellmanValues;
import dev.mcts.core.internal.backup.Lease;
import dev.mcts.core.internal.backup.MeanBackup;
import dev.mcts.core.internal.backup.WriteBuffer;
import dev.mcts.core.internal.line.BestLine;
import dev.mcts.core.internal.line.LineKeeper;
import dev.mcts.core.internal.minimax.EvaluatedSuccessors;
import dev.mcts.core.internal.minimax.Evaluations;
import dev.mcts.core.internal.minimax.MinimaxBackup;
import dev.mcts.core.internal.minimax.MinimaxValues;
import dev.mcts.core.internal.part.ActionKeys;
import dev.mcts.core.internal.part.LeaseGuard;
import dev.mcts.core.internal.part.Mast;
import dev.mcts.core.internal.part.Proof;
import dev.mcts.core.internal.part.RootNoise;
import dev.mcts.core.internal.part.VirtualLoss;
import dev.mcts.core.internal.problem.World;
import dev.mcts.core.internal.run.PaddedGenerator;
import dev.mcts.core.internal.schedule.AdaptiveThreads;
import dev.mcts.core.internal.schedule.Batch;
import dev.mcts.core.internal.schedule.Batched;
import dev.mcts.core.internal.schedule.Leases;
import dev.mcts.core.internal.schedule.Leasing;
import dev.mcts.core.internal.schedule.Schedule;
import dev.mcts.core.internal.schedule.Sequential;
import dev.mcts.core.internal.successors.DeterministicSuccessors;
import dev.mcts.core.internal.successors.GraphSuccessors;
import dev.mcts.core.internal.successors.ReplayedSuccessors;
import dev.mcts.core.internal.successors.SampledSuccessors;
import dev.mcts.core.internal.tree.Column;
import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.tree.NodeCap;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Backup;
import dev.mcts.core.internal.walk.Expander;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Successors;
import dev.mcts.core.internal.walk.WalkSettings;
import dev.mcts.core.internal.walk.Walker;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Turns settings into a tree, and each thread's seams and schedule. */
public final class UctAssembly<S, A> {
    private final Settings settings;
    private final int threads;
    private final UctOptions options;
    private final UctHooks<S, A> hooks;
    private final Simulator<S, A> problem;
    private final WalkSettings walk;
    private final SearchScheme scheme;
    private final @Nullable NodeKind<S, A> kind;

    private final UctParts<S, A> features;
    private final ReplayedSuccessors.@Nullable Columns replayColumns;

    private final @Nullable BellmanValues bellmanValues;
    private final @Nullable MinimaxValues minimaxValues;
    private final @Nullable BestLine<S, A> bestLine;
    private final RootedTree<S, A> rooted;
    private final ActionKeys<A> keys;
    private final @Nullable RootNoise<S, A> rootNoise;
    private final List<Walker<S, A>> walkers = new ArrayList<>();
    private final Leases leases = new Leases();
    private final List<Leasing<?, ?>> leasing = new ArrayList<>();

    /**
     * Lays out a tree for so many threads.
     *
     * @param waitsForLeaves whether descents overlap even on one thread, as when rollouts run on workers
     * @throws IllegalArgumentException if two settings cannot be combined
     */
    public UctAssembly(
            Settings settings,
            int threads,
            boolean waitsForLeaves,
            UctOptions options,
            UctHooks<S, A> hooks,
            Simulator<S, A> problem) {
        this(settings, threads, waitsForLeaves, options, hooks, problem, null);
    }

    /** Lays out a tree whose nodes are of another kind than states, unless that is null. */
    public UctAssembly(
            Settings settings,
            int threads,
            boolean waitsForLeaves,
            UctOptions options,
            UctHooks<S, A> hooks,
            Simulator<S, A> problem,
            @Nullable NodeKind<S, A> kind) {
        Conflicts.check(options, hooks, threads, problem);
        this.kind = kind;
        this.settings = settings;
        this.threads = threads;
        this.options = options;
        this.hooks = hooks;
        this.problem = problem;
        scheme = SearchScheme.of(settings, waitsForLeaves, options, hooks, problem);
        walk = scheme.walk();

        Layout layout = new Layout(problem.hasChance(), kind == null ? scheme.sharing() : kind.sharing(), threads > 1);
        if (kind != null) {
            kind.addColumns(layout);
        }
        features = new UctParts<>(layout, scheme, options, hooks, problem, threads, waitsForLeaves);
        replayColumns = options.outcomeWidening() != null ? new ReplayedSuccessors.Columns(layout) : null;

        bellmanValues = options.isBellman() ? new BellmanValues(layout, problem) : null;
        minimaxValues = scheme.isMinimax() ? new MinimaxValues(layout, problem.players()) : null;
        bestLine = scheme.keepsLine() && kind == null ? new BestLine<>() : null;

        NodeCap cap = new NodeCap(
                layout,
                bytes -> settings.maxNodes(bytes) / (kind == null ? 1 : kind.capParts()),
                !settings.hasMaxNodes());
        rooted = new RootedTree<>(layout, cap, problem);
        keys = new ActionKeys<>(hooks.actionKeys(), cap.limit());
        UctOptions.Noise noise = options.rootNoise();
        rootNoise = noise == null ? null : new RootNoise<>(rooted, noise.share(), noise.concentration());
    }

    public RootedTree<S, A> rooted() {
        return rooted;
    }

    public @Nullable Column<@Nullable Proof[]> proofColumn() {
        return features.proofColumn;
    }

    public @Nullable Column<int[]> inFlightColumn() {
        return features.inFlightColumn;
    }

    /** Returns what this tree's own simulations say a tried edge of the root is worth. */
    public double rootValue(int edge) {
        Tree<S, A> tree = rooted.tree();
        int mover = tree.player(tree.root());
        return bellmanValues != null
                ? bellmanValues.value(tree, edge, mover)
                : rooted.ranges().at(0, mover).reported(tree.sum(edge) / tree.visits(edge));
    }

    /** Returns the walkers that {@link #addThreads} made, the caller's first. */
    public List<Walker<S, A>> walkers() {
        return walkers;
    }

    /** Makes the threads, each with these parts before its own, and returns the schedule that runs them all. */
    public Schedule addThreads(UniformRandomProvider rng, List<Part<S, A>> firstParts) {
        if (threads == 1) {
            return addThread(problem, rng, firstParts);
        }
        List<Schedule> anywhere = Stream.generate(
                        () -> addThread(problem.fork(), new PaddedGenerator(rng.nextLong()), firstParts))
                .limit(threads)
                .collect(toUnmodifiableList());
        return new AdaptiveThreads(rooted, walkers, anywhere, leasing);
    }

    /** Returns one thread's way to value a leaf. */
    public Rollout<S> newRollout(Simulator<S, A> simulator) {
        return newRollout(simulator, null);
    }

    private Rollout<S> newRollout(Simulator<S, A> simulator, @Nullable Policy<S, A> policy) {
        return hooks.rollouts().create(simulator, options.rave() == 0 ? null : keys::find, policy);
    }

    /** Returns the search, whose work between simulations draws from the caller's generator. */
    public <R> UctSearch<R, S, A> search(
            World<R, S> world, Schedule schedule, boolean stopsEarly, UniformRandomProvider rng) {
        Answer<S, A> answer = new Answer<>(
                rooted, walkers.get(0), options.treeView(), edge -> features.priorWeight(rooted.tree(), edge), problem);
        UctSearch.Engine<S, A> engine = new UctSearch.Engine<>(rooted, walkers, schedule, keys, answer);
        return new UctSearch<>(world, engine, options, settings.reuse(), stopsEarly, problem, rng);
    }

    private Schedule addThread(Simulator<S, A> simulator, UniformRandomProvider rng, List<Part<S, A>> firstParts) {
        Batch<S, A> batch = hooks.batchEvaluator() == null
                ? null
                : new Batch<>(requireNonNull(hooks.batchEvaluator().get(), "the factory's evaluator"), simulator);
        List<Part<S, A>> parts = new ArrayList<>(firstParts);
        features.addScoringParts(parts, rooted, keys, batch);
        features.addChoosingParts(parts, rooted, rootNoise, simulator, rng);
        if (minimaxValues != null) {
            return addMinimaxThread(minimaxValues, simulator, rng, parts);
        }
        Backup<S, A> backup = bellmanValues != null
                ? new BellmanBackup<>(rooted, bellmanValues, simulator, walk.horizon(), options.guided() == null)
                : new MeanBackup<>(rooted, features.buffersWrites() ? new WriteBuffer(threads) : null);
        if (kind != null) {
            NodeKind.Seams<S, A> own = kind.newThread(rooted, rng);
            Walker<S, A> walker = addWalker(
                    simulator, rng, own.successors(), Objects.requireNonNullElse(own.backup(), backup), parts);
            return new Sequential<>(rooted, walker, own.rollout());
        }
        Policy<S, A> policy = addRolloutParts(parts, simulator);
        LineKeeper<S, A> keeper = bestLine == null ? null : newLineKeeper(bestLine, simulator, rng);
        if (keeper != null) {
            parts.add(keeper);
        }
        Function<Expander<S, A>, Successors<S, A>> successors = expander -> successors(simulator, rng, expander);
        Walker<S, A> walker = addWalker(simulator, rng, successors, backup, parts);
        if (batch != null) {
            return new Batched<>(
                    rooted,
                    walker,
                    batch,
                    hooks.batchSize(),
                    hooks.evaluations().apply(simulator));
        }
        Rollout<S> plain = newRollout(simulator, policy);
        Rollout<S> rollout =
                keeper == null ? plain : keeper.watch(plain, listener -> newRollout(simulator, policy, listener));
        // Virtual loss is the one part that a lease does without.
        List<Part<S, A>> alone = new ArrayList<>(parts);
        alone.removeIf(VirtualLoss.class::isInstance);
        if (threads > 1 && walk.hasEpochs() && Walker.skipsUnflagged(alone)) {
            Lease lease = leases.add();
            LeaseGuard<S, A> guard = new LeaseGuard<>(leases.all());
            alone.add(guard);
            Walker<S, A> leaser = addWalker(simulator, rng, successors, new MeanBackup<>(rooted, lease), alone);
            leasing.add(new Leasing<>(rooted, leaser, rollout, leases, lease, guard));
        }
        return new Sequential<>(rooted, walker, rollout);
    }

    private Walker<S, A> addWalker(
            Simulator<S, A> simulator,
            UniformRandomProvider rng,
            Function<Expander<S, A>, Successors<S, A>> successors,
            Backup<S, A> backup,
            List<Part<S, A>> parts) {
        Walker<S, A> walker = new Walker<>(rooted, simulator, rng, walk, successors, backup, parts);
        walkers.add(walker);
        return walker;
    }

    /** Returns how rollouts choose, or null if that is left to the user's hooks. */
    private @Nullable Policy<S, A> addRolloutParts(List<Part<S, A>> parts, Simulator<S, A> simulator) {
        UctHooks.RolloutChoice<S, A> choice = hooks.rolloutChoice();
        Policy<S, A> policy = choice.basic(simulator);
        if (choice.mast()) {
            Mast<S, A> mast = new Mast<>(rooted, simulator, policy);
            parts.add(mast);
            policy = mast;
        }
        return choice.decisiveMoves() ? new DecisiveMoves<>(simulator, policy) : choice.mast() ? policy : null;
    }

    private LineKeeper<S, A> newLineKeeper(BestLine<S, A> best, Simulator<S, A> simulator, UniformRandomProvider rng) {
        Policy<S, A> policy = hooks.rolloutChoice().basic(simulator);
        boolean reachesEnds = hooks.rolloutLimit() == Integer.MAX_VALUE;
        return new LineKeeper<>(rooted, best, simulator, reachesEnds ? policy : null, rng, walk.horizon());
    }

    /** Returns a rollout that tells a listener each of its actions. */
    private Rollout<S> newRollout(Simulator<S, A> simulator, @Nullable Policy<S, A> policy, Consumer<A> listener) {
        return hooks.rollouts()
                .create(
                        simulator,
                        action -> {
                            listener.accept(action);
                            return options.rave() == 0 ? -1 : keys.find(action);
                        },
                        policy);
    }

    private Schedule addMinimaxThread(
            MinimaxValues values, Simulator<S, A> simulator, UniformRandomProvider rng, List<Part<S, A>> parts) {
        Rollout<S> evaluation = hooks.evaluations().apply(simulator);
        Evaluations<S, A> evaluations = new Evaluations<>(values, simulator, evaluation, rng, walk.horizon());
        parts.add(evaluations);
        Walker<S, A> walker = addWalker(
                simulator,
                rng,
                expander -> new EvaluatedSuccessors<>(simulator, rng, expander, evaluations, walk.horizon()),
                new MinimaxBackup<>(evaluations),
                parts);
        return new Sequential<>(rooted, walker, evaluation);
    }

    private Successors<S, A> successors(Simulator<S, A> simulator, UniformRandomProvider rng, Expander<S, A> expander) {
        if (replayColumns != null) {
            return new ReplayedSuccessors<>(
                    simulator, rng, expander, walk.horizon(), requireNonNull(options.outcomeWidening()), replayColumns);
        }
        if (options.isBellman() && options.transpositions()) {
            return new GraphSuccessors<>(rooted, simulator, rng, expander, walk.horizon(), scheme.isEager());
        }
        return simulator.hasChance()
                ? new SampledSuccessors<>(simulator, rng, expander, walk.horizon())
                : new DeterministicSuccessors<>(simulator, rng, expander, walk.horizon());
    }
}
