package dev.mcts.core.internal.remote;

import static dev.mcts.api.internal.Checks.refuse;
import static java.util.Objects.requireNonNull;

import dev.mcts.core.internal.part.StoredPriors;
import dev.mcts.core.internal.problem.World;
import dev.mcts.core.internal.run.Generators;
import dev.mcts.core.internal.schedule.Schedule;
import dev.mcts.core.internal.uct.UctAssembly;
import dev.mcts.core.internal.uct.UctHooks;
import dev.mcts.core.internal.uct.UctOptions;
import dev.mcts.core.internal.uct.UctSearch;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Priors;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Simulator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;

/** The one way into the engine for {@code mcts-cluster}: a setup of UCT, from which a planner and its workers assemble their shares. */
public final class RemoteSetup<S, A> {
    private final Settings settings;
    private final UctOptions options;
    private final UctHooks<S, A> hooks;
    private final Simulator<S, A> problem;

    public RemoteSetup(Settings settings, UctOptions options, UctHooks<S, A> hooks, Simulator<S, A> problem) {
        this.settings = settings;
        this.options = options;
        this.hooks = hooks;
        this.problem = problem;
    }

    public Settings settings() {
        return settings;
    }

    public Simulator<S, A> newSimulator() {
        return problem.fork();
    }

    public UniformRandomProvider newGenerator(long seed) {
        return Generators.of(seed);
    }

    /** Returns one thread's rollout on a leaf worker. */
    public Rollout<S> newRollout(Simulator<S, A> simulator, boolean isTraced) {
        refuseForLeaves(isTraced);
        return hooks.rollouts()
                .create(simulator, isTraced ? requireNonNull(hooks.actionKeys())::applyAsInt : null, null);
    }

    /** Returns one thread's way to describe a leaf for the planner. */
    public Function<S, PriorTable> newDescriber(Simulator<S, A> simulator) {
        if (hooks.priors() == null) {
            return state -> PriorTable.NONE;
        }
        Priors<S, A> priors = newPriors();
        StoredPriors.Collector collector = new StoredPriors.Collector();
        return state -> PriorTable.of(priors, state, simulator.actions(state), collector);
    }

    /** Returns a tree whose rollouts run on workers. */
    public LeafTree<S, A> newLeafTree(Simulator<S, A> simulator, UniformRandomProvider rng) {
        refuse(settings.threads() > 1, "Workers.leaves cannot be combined with threads: give them to the workers");
        refuseForLeaves(options.rave() > 0);
        SentPriors<S, A> priors = hooks.priors() != null && isPlainGame() ? new SentPriors<>(newPriors()) : null;
        UctAssembly<S, A> assembly = assemble(1, true, priors == null ? hooks : hooks.withPriors(priors), simulator);
        assembly.addThreads(rng, List.of());
        return new LeafTree<>(
                assembly.rooted(),
                assembly.walkers().get(0),
                assembly.newRollout(simulator),
                hooks.evaluations().apply(simulator),
                options.rave() > 0,
                priors == null
                        ? null
                        : new LeafTree.Delegation<>(
                                priors, requireNonNull(assembly.inFlightColumn()), options.expansionThreshold()),
                schedule -> assembly.search(World.observed(), schedule, options.stopEarly(), rng));
    }

    /** Returns one tree of a root search. It never stops early by itself, since it sees only a slice of the budget. */
    public RootTree<S, A> newRootTree(int threads, Simulator<S, A> simulator, UniformRandomProvider rng) {
        refuse(
                options.mostUnwidened() < Integer.MAX_VALUE,
                "widenFiniteActions cannot be combined with Workers.root, whose trees need the same actions");
        UctAssembly<S, A> assembly = assemble(threads, false, hooks, simulator);
        boolean goesBelowRoot = isPlainGame();
        OwnTop<S, A> own = new OwnTop<>(assembly.rooted(), assembly.proofColumn(), assembly::rootValue, goesBelowRoot);
        ImportedTop<S, A> imported = new ImportedTop<>(
                assembly.rooted(), assembly.proofColumn(), options.expansionThreshold(), goesBelowRoot, rng);
        Schedule schedule = assembly.addThreads(rng, List.of(imported));
        assembly.walkers().forEach(walker -> walker.expander().setValuedElsewhere(imported::isValued));
        UctSearch<S, S, A> search = assembly.search(World.observed(), following(imported, schedule), false, rng);
        return new RootTree<>(search, assembly.walkers(), own, imported, simulator, settings, rng);
    }

    /** A search runs its schedule anew whenever it has moved the tree's slots. */
    private static Schedule following(ImportedTop<?, ?> imported, Schedule schedule) {
        return new Schedule() {
            @Override
            public void openRoot() {
                schedule.openRoot();
            }

            @Override
            public void run(Allowance allowance, Consumer<Allowance> watch) {
                imported.followSlots();
                schedule.run(allowance, watch);
            }
        };
    }

    private UctAssembly<S, A> assemble(
            int threads, boolean waitsForLeaves, UctHooks<S, A> used, Simulator<S, A> simulator) {
        refuse(options.gumbel() != null, "gumbel cannot be combined with workers");
        return new UctAssembly<>(settings, threads, waitsForLeaves, options, used, simulator);
    }

    /** Returns whether the actions on the way to a node name it, and its edges are worth their means. */
    private boolean isPlainGame() {
        return !problem.hasChance() && !options.isBellman();
    }

    private Priors<S, A> newPriors() {
        return requireNonNull(requireNonNull(hooks.priors()).get(), "the factory's priors");
    }

    private void refuseForLeaves(boolean isTraced) {
        refuse(
                hooks.batchEvaluator() != null,
                "Workers.leaves cannot be combined with a batchEvaluator: use Workers.root");
        refuse(
                isTraced && hooks.actionKeys() == null,
                "rave with Workers.leaves needs actionKeys, so that every machine numbers the actions alike");
    }
}
