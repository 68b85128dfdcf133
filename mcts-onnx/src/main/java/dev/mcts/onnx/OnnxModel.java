package dev.mcts.onnx;

import dev.mcts.api.Game;
import dev.mcts.api.Mdp;
import dev.mcts.api.ModelException;
import dev.mcts.api.StochasticGame;
import dev.mcts.core.spi.BatchEvaluator;
import dev.mcts.onnx.ValueHead.Payoffs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * A neural network that gives a search its values and priors, run by ONNX Runtime.
 *
 * <pre>{@code
 * try (OnnxModel<Board, Integer> model = OnnxModel.builder(game, encoding)
 *         .policyLogits("policy")
 *         .value("value")
 *         .load(Path.of("network.onnx"))) {
 *     Planner<Board, Integer> planner = Mcts.builder().planner(UCT).selection(Selections.puct())
 *             .problem(game)
 *             .batchEvaluator(8, () -> model)
 *             .build();
 * }
 * }</pre>
 *
 * <p>Any number of threads and planners can share one model, with its cache. Whoever loads it closes it.
 *
 * @param <S> the state
 * @param <A> the action
 */
public final class OnnxModel<S, A> implements BatchEvaluator<S, A>, AutoCloseable {
    /** The places of the heads among the network's outputs. */
    static final int VALUE = 0;

    static final int POLICY = 1;

    private final Network network;
    private final Encoding<S, A> encoding;
    private final int players;
    private final ValueHead value;
    private final @Nullable PolicyHead policy;
    private final PredictionCache cache;
    private final int mostRows;
    private final LongAdder evaluations = new LongAdder();

    /** Planners are never closed, so the model keeps the buffers: one set for each call that ran at the same time. */
    private final Deque<Batch> idle = new ConcurrentLinkedDeque<>();

    private volatile boolean isClosed;

    OnnxModel(
            Network network,
            Encoding<S, A> encoding,
            int players,
            ValueHead value,
            @Nullable PolicyHead policy,
            long cacheBytes) {
        this.network = network;
        this.encoding = encoding;
        this.players = players;
        this.value = value;
        this.policy = policy;
        cache = new PredictionCache(cacheBytes);
        mostRows = network.mostRows();
    }

    /** Starts to describe a network for a game. */
    public static <S, A> OnnxModelBuilder<S, A> builder(Game<S, A> game, Encoding<S, A> encoding) {
        return new OnnxModelBuilder<>(new Payoffs(game.players(), game.minPayoff(), game.maxPayoff()), encoding);
    }

    /** Starts to describe a network for a game with chance. */
    public static <S, A> OnnxModelBuilder<S, A> builder(StochasticGame<S, A> game, Encoding<S, A> encoding) {
        return new OnnxModelBuilder<>(new Payoffs(game.players(), game.minPayoff(), game.maxPayoff()), encoding);
    }

    /** Starts to describe a network for an MDP, whose value is the expected return from a state on. */
    public static <S, A> OnnxModelBuilder<S, A> builder(Mdp<S, A> mdp, Encoding<S, A> encoding) {
        return new OnnxModelBuilder<>(new Payoffs(1, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY), encoding);
    }

    /**
     * Gives each leaf its values, and priors that add up to 1 over its legal actions.
     *
     * @throws ModelException if the network fails or gives NaN, or the encoding does not fit a state or an action
     * @throws IllegalStateException if the model is closed
     */
    @Override
    public void evaluate(List<Leaf<S, A>> leaves) {
        if (isClosed) {
            throw new IllegalStateException("the model is closed: close it after its planners' last search");
        }
        int rows = Math.min(leaves.size(), mostRows);
        Batch batch = idle.poll();
        if (batch == null || batch.buffers.rows() < rows) {
            if (batch != null) {
                network.release(batch.buffers);
            }
            // Doubling bounds the garbage outside the heap while batches grow.
            batch = new Batch(Math.min(mostRows, batch == null ? rows : Math.max(rows, 2 * batch.buffers.rows())));
        }
        try {
            for (Leaf<S, A> leaf : leaves) {
                batch.add(leaf);
            }
            batch.run();
        } finally {
            batch.rows.clear();
            idle.push(batch);
        }
    }

    /** Returns how many states the network has evaluated for searches. Answers from the cache do not count. */
    public long evaluations() {
        return evaluations.sum();
    }

    /** Frees the network, once the runs under way have ended. Closing again does nothing. */
    @Override
    public void close() {
        isClosed = true;
        network.close();
        idle.clear();
    }

    /** A prediction holds a value for each player, and then a prior for each legal action. */
    private void answer(Leaf<S, A> leaf, double[] prediction) {
        for (int player = 0; player < players; player++) {
            leaf.value(player, prediction[player]);
        }
        for (int action = 0; players + action < prediction.length; action++) {
            leaf.weight(action, prediction[players + action]);
        }
    }

    /** One row of a batch, and the leaves that wait for it. */
    private final class Row {
        final int[] policyIndices;
        final List<Leaf<S, A>> leaves = new ArrayList<>(1);

        Row(int[] policyIndices) {
            this.policyIndices = policyIndices;
        }
    }

    /** Collects the distinct states that the cache lacks, for one thread. */
    private final class Batch {
        final Network.Buffers buffers;
        final Map<InputHash, Row> rows = new LinkedHashMap<>();
        private final float[] input = new float[encoding.inputSize()];
        private final float[] valueRow = new float[value.width()];

        Batch(int capacity) {
            buffers = network.newBuffers(capacity);
        }

        void add(Leaf<S, A> leaf) {
            S state = leaf.state();
            encoding.write(state, input);
            List<A> actions = policy == null ? List.of() : leaf.actions();
            int[] policyIndices = new int[actions.size()];
            for (int action = 0; action < policyIndices.length; action++) {
                policyIndices[action] = encoding.policyIndex(state, actions.get(action));
            }
            InputHash key = InputHash.of(input, leaf.player(), policyIndices);
            double[] known = cache.get(key, players + policyIndices.length);
            if (known != null) {
                answer(leaf, known);
                return;
            }
            Row row = rows.get(key);
            if (row == null) {
                if (rows.size() == buffers.rows()) {
                    run();
                }
                buffers.input().put(rows.size() * input.length, input);
                row = new Row(policyIndices);
                rows.put(key, row);
            }
            row.leaves.add(leaf);
        }

        void run() {
            if (rows.isEmpty()) {
                return;
            }
            network.run(buffers, rows.size());
            evaluations.add(rows.size());
            int index = 0;
            for (Map.Entry<InputHash, Row> entry : rows.entrySet()) {
                double[] prediction = read(index++, entry.getValue());
                cache.put(entry.getKey(), prediction);
                entry.getValue().leaves.forEach(leaf -> answer(leaf, prediction));
            }
            rows.clear();
        }

        private double[] read(int index, Row row) {
            Leaf<S, A> leaf = row.leaves.get(0);
            buffers.outputs().get(VALUE).get(index * valueRow.length, valueRow);
            try {
                double[] values = value.reader().values(valueRow, leaf.player());
                if (policy == null) {
                    return values;
                }
                float[] priors =
                        policy.priors(buffers.outputs().get(POLICY), index * encoding.policySize(), row.policyIndices);
                double[] prediction = Arrays.copyOf(values, players + priors.length);
                for (int action = 0; action < priors.length; action++) {
                    prediction[players + action] = priors[action];
                }
                return prediction;
            } catch (OutputFault fault) {
                throw new ModelException("The network " + fault.getMessage() + "\nThe state was " + leaf.state());
            }
        }
    }
}
