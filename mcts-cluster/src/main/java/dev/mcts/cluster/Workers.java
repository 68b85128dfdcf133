package dev.mcts.cluster;

import static java.util.Objects.requireNonNull;

import dev.mcts.cluster.internal.coordinator.LeafOptions;
import dev.mcts.cluster.internal.coordinator.LeafSearch;
import dev.mcts.cluster.internal.coordinator.RemoteProblem;
import dev.mcts.cluster.internal.coordinator.RootExchange;
import dev.mcts.cluster.internal.coordinator.RootOptions;
import dev.mcts.cluster.spi.Transport;
import dev.mcts.cluster.spi.WorkerException;
import dev.mcts.core.Distribution;
import dev.mcts.core.UctSetup;
import dev.mcts.core.internal.remote.LeafTree;
import dev.mcts.core.internal.remote.RemoteSetup;
import dev.mcts.core.internal.remote.RootTree;
import dev.mcts.core.spi.Search;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Simulator;
import java.time.Duration;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Where and how UCT searches on other machines; see {@link UctSetup#workers}. Immutable.
 *
 * <p>Workers may join, die or lag at any time. Every simulation is counted once, a simulation budget is met exactly, and
 * with no worker left the planner searches by itself. Results depend on timing, so a seed repeats them only under
 * {@link #inRounds} and {@link #withoutExchange}.
 *
 * <p>Decisions carry a {@link WorkerReport}. A search throws {@link WorkerException} if a worker refuses it or the
 * problem throws there.
 *
 * @param <S> the state
 * @param <A> the action
 */
public final class Workers<S, A> implements Distribution<S, A> {
    private static final Duration SHORTEST_PERIOD = Duration.ofMillis(1);
    private static final Duration DEFAULT_PERIOD = Duration.ofMillis(100);
    private static final Duration LONGEST_PERIOD = Duration.ofSeconds(5);

    private final RemoteProblem<S, A> problem;
    private final @Nullable LeafOptions leaves;
    private final @Nullable RootOptions root;

    private Workers(RemoteProblem<S, A> problem, @Nullable LeafOptions leaves, @Nullable RootOptions root) {
        this.problem = problem;
        this.leaves = leaves;
        this.root = root;
    }

    /**
     * Root parallelism: each worker grows its own tree, and they exchange the statistics of the most visited nodes, or
     * under chance those of the root. Pick it when simulations are cheap or the network is slow. The searched state needs
     * finite actions.
     */
    public static <S, A> Workers<S, A> root(Transport transport, ProblemDefinition<S, A> definition) {
        return new Workers<>(
                remoteProblem(transport, definition), null, new RootOptions(DEFAULT_PERIOD.toNanos(), true));
    }

    /**
     * Asynchronous leaf parallelism: the planner keeps the one tree, and workers play its rollouts. In a game
     * without chance they also compute the priors, so every machine has to list a state's actions in the same order. Pick
     * it when a rollout costs far more than the descent to it, since that ratio bounds the speed-up.
     */
    public static <S, A> Workers<S, A> leaves(Transport transport, ProblemDefinition<S, A> definition) {
        return new Workers<>(remoteProblem(transport, definition), new LeafOptions(1, 0), null);
    }

    /**
     * Sets the time between the exchanges of root search, which is never more than a tenth of a time budget. The default
     * is 100 ms.
     *
     * @throws IllegalArgumentException if it is not from 1 ms to 5 s, or this is leaf search
     */
    public Workers<S, A> exchangeEvery(Duration period) {
        if (period.compareTo(SHORTEST_PERIOD) < 0 || period.compareTo(LONGEST_PERIOD) > 0) {
            throw new IllegalArgumentException("exchangeEvery must be from 1 ms to 5 s, but was " + period);
        }
        return new Workers<>(
                problem,
                null,
                new RootOptions(period.toNanos(), rootOptions("exchangeEvery").exchanges()));
    }

    /**
     * Keeps the trees of root search apart until the end, and splits a simulation budget evenly. A seed then repeats the
     * result, as long as the workers are the same, have one thread each, answer within a second and do not solve the
     * state.
     *
     * @throws IllegalArgumentException if this is leaf search
     */
    public Workers<S, A> withoutExchange() {
        return new Workers<>(
                problem, null, new RootOptions(rootOptions("withoutExchange").periodNanos(), false));
    }

    /**
     * Sends each leaf to up to so many of the workers that have room. Every copy is one simulation. The default is 1,
     * because different leaves teach the tree more.
     *
     * @throws IllegalArgumentException if {@code count} is less than 1, or this is root search
     */
    public Workers<S, A> copies(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("copies must be at least 1, but was " + count);
        }
        return new Workers<>(
                problem, new LeafOptions(count, leafOptions("copies").roundSize()), null);
    }

    /**
     * Makes leaf search synchronous: every worker thread gets so many leaves, and the planner waits for them all. That is
     * as slow as the slowest worker, but a seed repeats the result as long as the workers are the same and answer within
     * a second.
     *
     * @throws IllegalArgumentException if {@code leaves} is not from 1 to 1,024, or this is root search
     */
    public Workers<S, A> inRounds(int leaves) {
        if (leaves < 1 || leaves > LeafOptions.LARGEST_ROUND) {
            throw new IllegalArgumentException(
                    "inRounds must be from 1 to " + LeafOptions.LARGEST_ROUND + ", but was " + leaves);
        }
        return new Workers<>(problem, new LeafOptions(leafOptions("inRounds").copies(), leaves), null);
    }

    @Override
    public Search<S, A> newSearch(UctSetup<S, A> setup, Simulator<S, A> simulator, UniformRandomProvider rng) {
        RemoteSetup<S, A> remote = setup.forWorkers();
        if (leaves != null) {
            LeafTree<S, A> tree = remote.newLeafTree(simulator, rng);
            return new LeafSearch<>(tree, simulator, rng, problem, leaves, WorkerReport::new);
        }
        Settings settings = remote.settings();
        RootTree<S, A> tree = remote.newRootTree(settings.threads(), simulator, rng);
        return new RootExchange<>(
                tree, simulator, rng, problem, requireNonNull(root), settings.reuse(), WorkerReport::new);
    }

    private LeafOptions leafOptions(String caller) {
        if (leaves == null) {
            throw new IllegalArgumentException(caller + " applies to Workers.leaves, not to Workers.root");
        }
        return leaves;
    }

    private RootOptions rootOptions(String caller) {
        if (root == null) {
            throw new IllegalArgumentException(caller + " applies to Workers.root, not to Workers.leaves");
        }
        return root;
    }

    private static <S, A> RemoteProblem<S, A> remoteProblem(Transport transport, ProblemDefinition<S, A> definition) {
        return requireNonNull(definition, "definition").remoteProblem(requireNonNull(transport, "transport"));
    }
}
