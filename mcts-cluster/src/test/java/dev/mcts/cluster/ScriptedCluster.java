package dev.mcts.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import dev.mcts.api.Game;
import dev.mcts.api.Planner;
import dev.mcts.cluster.scripted.ScriptedTransport;
import dev.mcts.cluster.spi.Codec;
import dev.mcts.cluster.spi.Transport;
import dev.mcts.core.UctBuilder;
import dev.mcts.core.UctSetup;
import dev.mcts.core.spi.Returns;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.apache.commons.rng.UniformRandomProvider;

/** Workers in virtual time, on a game where every rollout takes a millisecond and only the first move matters. */
final class ScriptedCluster {
    static final long MILLISECOND = 1_000_000;
    static final int BEST = 2;

    static final Codec<String> TEXT = new Codec<>() {
        @Override
        public void write(String value, DataOutput out) throws IOException {
            out.writeUTF(value);
        }

        @Override
        public String read(DataInput in) throws IOException {
            return in.readUTF();
        }
    };

    /** The ways to search on workers. */
    enum Scheme {
        ROOT,
        ROOT_WITHOUT_EXCHANGE,
        LEAVES,
        LEAVES_IN_ROUNDS,
        LEAVES_COPIED;

        <S, A> Workers<S, A> on(Transport transport, ProblemDefinition<S, A> definition) {
            return switch (this) {
                case ROOT -> Workers.root(transport, definition);
                case ROOT_WITHOUT_EXCHANGE ->
                    Workers.root(transport, definition).withoutExchange();
                case LEAVES -> Workers.leaves(transport, definition);
                case LEAVES_IN_ROUNDS -> Workers.leaves(transport, definition).inRounds(4);
                case LEAVES_COPIED -> Workers.leaves(transport, definition).copies(2);
            };
        }
    }

    /** A state is the moves so far, and the game never ends. */
    static class Moves implements Game<String, Integer> {
        @Override
        public int player(String moves) {
            return moves.length() % 2;
        }

        @Override
        public List<Integer> actions(String moves) {
            return List.of(0, 1, 2, 3);
        }

        @Override
        public String next(String moves, Integer move) {
            return moves + move;
        }

        @Override
        public boolean isTerminal(String moves) {
            return false;
        }

        @Override
        public double payoff(String moves, int player) {
            throw new AssertionError("the game never ends");
        }
    }

    final ScriptedTransport net;
    final ProblemDefinition<String, Integer> definition;

    /** Every rollout that any machine has played, counted or not. */
    long rollouts;

    Consumer<String> onRollout = leaf -> {};
    UnaryOperator<UctBuilder> settings = builder -> builder;

    ScriptedCluster(String... workers) {
        this(() -> MILLISECOND / 10, workers);
    }

    ScriptedCluster(LongSupplier latency, String... workers) {
        net = new ScriptedTransport(latency);
        definition = ProblemDefinition.of("moves", 1, TEXT, Codec.integers(), parameters -> setup());
        Arrays.stream(workers).forEach(this::join);
    }

    void join(String worker) {
        net.join(worker, SearchWorker.of(1, definition)::handle);
    }

    UctSetup<String, Integer> setup() {
        return settings.apply(Problems.uct().ticker(net::nanoTime))
                .problem(new Moves())
                .actionKeys(move -> move)
                .rolloutFactory(() -> this::play);
    }

    Planner<String, Integer> planner(Scheme scheme) {
        return setup().workers(scheme.on(net, definition)).build();
    }

    static WorkerReport report(Decision<?> decision) {
        return decision.detail(WorkerReport.class).orElseThrow();
    }

    static long visits(Decision<?> decision) {
        return decision.actions().stream().mapToLong(ActionStats::visits).sum();
    }

    /** Checks that the decision, its actions and its report all count the same simulations. */
    static void assertCounts(Decision<?> decision, long simulations) {
        WorkerReport report = report(decision);
        long remote = report.simulationsByWorker().values().stream()
                .mapToLong(count -> count)
                .sum();
        assertThat(decision.simulations()).isEqualTo(simulations);
        assertThat(visits(decision)).isEqualTo(simulations);
        assertThat(remote + report.localSimulations()).isEqualTo(simulations);
    }

    static void drawWinner(String moves, UniformRandomProvider rng, Returns returns) {
        int won = rng.nextDouble() < (moves.startsWith("" + BEST) ? 0.8 : 0.4) ? 1 : 0;
        returns.set(0, won);
        returns.set(1, 1 - won);
    }

    private void play(String leaf, int stepsLeft, UniformRandomProvider rng, Returns returns) {
        rollouts++;
        net.spend(MILLISECOND);
        onRollout.accept(leaf);
        drawWinner(leaf, rng, returns);
        returns.trace(leaf.length() % 2, rng.nextInt(4));
    }
}
