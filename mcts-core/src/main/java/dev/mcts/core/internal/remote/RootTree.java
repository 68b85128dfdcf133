package dev.mcts.core.internal.remote;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.core.internal.uct.UctSearch;
import dev.mcts.core.internal.walk.Walker;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Search;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Setup;
import dev.mcts.core.spi.Simulator;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * One of the trees of a root search, on a worker or at the coordinator. It is searched in slices, each of which a
 * planner of its own meters; between them, what the other trees have found is replaced.
 */
public final class RootTree<S, A> {
    private final UctSearch<S, S, A> search;
    private final List<Walker<S, A>> walkers;
    private final ImportedRoot<S, A> imported;
    private final Simulator<S, A> simulator;
    private final Planner<S, A> slices;

    private @Nullable S root;
    private boolean isStarted;
    private int actions;
    private long simulations;
    private long cutOffs;
    private long nodes;
    private List<A> line = List.of();

    /** Takes a search that never stops early, whose walkers have {@code imported} as a part. */
    public RootTree(
            UctSearch<S, S, A> search,
            List<Walker<S, A>> walkers,
            ImportedRoot<S, A> imported,
            Simulator<S, A> simulator,
            Settings settings) {
        this.search = search;
        this.walkers = walkers;
        this.imported = imported;
        this.simulator = simulator;
        slices = new Metered<>(settings, simulator, new Slices()).build();
    }

    /** Moves to a root, keeping this tree's own part of it if reuse is on. */
    public void start(S state) {
        ActionSpace<A> space = simulator.actions(state);
        if (!space.isFinite()) {
            throw new IllegalArgumentException("root search on workers needs finite actions at the root, but " + state
                    + " has others: use Workers.leaves");
        }
        root = state;
        isStarted = false;
        actions = space.listed().size();
        simulations = 0;
        cutOffs = 0;
        run(Budget.simulations(0));
    }

    /** Returns how many actions the root has. */
    public int actions() {
        return actions;
    }

    public void replaceOthers(RootRecord others) {
        imported.replace(others);
    }

    /** Searches one slice, and returns how many simulations ran. */
    public long run(Budget budget) {
        Decision<A> decision = slices.search(requireNonNull(root), budget);
        simulations += decision.simulations();
        cutOffs += decision.cutOffs();
        nodes = decision.nodes();
        line = decision.principalVariation();
        return decision.simulations();
    }

    public SliceReport<A> report(long slice) {
        return new SliceReport<>(slice, simulations, cutOffs, nodes, imported.own(), line);
    }

    /** Stops a search if proofs settle the root, or if the simulations still to come cannot change the answer. */
    public void stopIfSettled(Allowance allowance, long done, long inFlight) {
        walkers.get(0).resume(allowance);
        if (done > 0 && !allowance.isHalted()) {
            search.stopIfDecided(allowance, done, inFlight);
        }
    }

    /** Returns the answer by this tree's statistics and the imported ones together. */
    public Decision.Builder<A> decide() {
        return search.decide();
    }

    public void reset() {
        search.reset();
    }

    /** Starts the search only once for each root: a second start would draw new noise, or even a new tree. */
    private final class Slices implements Search<S, A> {
        @Override
        public void start(S state, Allowance allowance) {
            if (isStarted) {
                search.resume(allowance);
                return;
            }
            search.start(state, allowance);
            imported.open(simulator.actions(state).listed());
            isStarted = true;
        }

        @Override
        public void run(Allowance allowance) {
            search.run(allowance);
        }

        @Override
        public Decision.Builder<A> decide() {
            return search.decide();
        }

        @Override
        public void reset() {
            search.reset();
        }
    }

    /** Builds a planner around a search that already exists. */
    private static final class Metered<S, A> extends Setup<S, A, Metered<S, A>> {
        private final Search<S, A> search;

        Metered(Settings settings, Simulator<S, A> problem, Search<S, A> search) {
            super(settings, problem);
            this.search = search;
        }

        @Override
        protected Search<S, A> newSearch(Simulator<S, A> simulator, UniformRandomProvider rng) {
            return search;
        }

        @Override
        protected boolean managesThreads() {
            return true;
        }
    }
}
