package dev.mcts.core.internal.remote;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.core.internal.tree.Tree;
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
    private final OwnTop<S, A> own;
    private final ImportedTop<S, A> imported;
    private final Simulator<S, A> simulator;
    private final UniformRandomProvider rng;
    private final Planner<S, A> slices;

    private @Nullable S root;
    private boolean isStarted;
    private long simulations;
    private long cutOffs;
    private long nodes;
    private List<A> line = List.of();

    /** Takes a search that never stops early, whose walkers have {@code imported} as a part. */
    RootTree(
            UctSearch<S, S, A> search,
            List<Walker<S, A>> walkers,
            OwnTop<S, A> own,
            ImportedTop<S, A> imported,
            Simulator<S, A> simulator,
            Settings settings,
            UniformRandomProvider rng) {
        this.search = search;
        this.own = own;
        this.rng = rng;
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
        simulations = 0;
        cutOffs = 0;
        run(Budget.simulations(0));
    }

    /** Replaces what the other trees have found, for an answer: only the nodes that this tree has will show it. */
    public void replaceOthers(TreeTop<A> others) {
        imported.replace(others, 0, null);
    }

    /**
     * Replaces what the other trees have found, for a search beside them: this tree gets the nodes that they share.
     *
     * @param unreported the simulations that they have run since, as a share of theirs that are known
     */
    public void joinOthers(TreeTop<A> others, double unreported) {
        imported.replace(others, unreported, this::grow);
    }

    /** Returns what this tree's own simulations found. */
    public TreeTop<A> own() {
        return own.copy();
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
        return new SliceReport<>(slice, simulations, cutOffs, nodes, own(), line);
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

    /** Half of the tree stays free for simulations, or they would recycle these nodes at once. */
    private S grow(S state, int edge, int depth) {
        Tree<S, A> tree = own.rooted().tree();
        S next = simulator.step(state, tree.action(edge), rng);
        if (tree.size() < tree.capacity() / 2) {
            walkers.get(0).expander().nodeOf(tree, edge, next, depth);
        }
        return next;
    }

    /** Starts the search only once for each root: a second start would draw new noise, or even a new tree. */
    private final class Slices implements Search<S, A> {
        @Override
        public void start(S state, Allowance allowance) {
            if (isStarted) {
                search.resume(allowance);
                return;
            }
            imported.clear();
            search.start(state, allowance);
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
