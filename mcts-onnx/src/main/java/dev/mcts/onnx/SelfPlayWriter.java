package dev.mcts.onnx;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Game;
import dev.mcts.api.ModelException;
import dev.mcts.api.Planner;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * Writes what searches found as training data, in a {@code .npy} file that {@code numpy.load} reads. The file is an
 * array with a record for each decision, and is whole after each one, so a run that is stopped keeps what it wrote.
 * Threads may share a writer.
 *
 * <table>
 * <caption>The fields of a record. All but the first are 32-bit floats.</caption>
 * <tr><td>{@code version}<td>1, the version of this layout, as a 32-bit integer
 * <tr><td>{@code state}<td>The network's input, in the encoding's shape
 * <tr><td>{@code legal}<td>By policy index: 1 for the actions that the search considered, and 0 for the rest
 * <tr><td>{@code policy}<td>By policy index: a Gumbel search's improved policy, or else the shares of the visits. If
 *     the best action is proven, it and its equals share everything. Actions proven worse get nothing
 * <tr><td>{@code value}<td>The search's value of the policy's likeliest action, or the outcome if it has none
 * <tr><td>{@code outcome}<td>What the player to move got in the end
 * </table>
 *
 * @param <S> the state
 * @param <A> the action
 */
public final class SelfPlayWriter<S, A> implements Closeable {
    private static final int VERSION = 1;
    private static final int MOST_MOVES = 100_000;

    private final NpyFile file;
    private final Encoding<S, A> encoding;

    private SelfPlayWriter(NpyFile file, Encoding<S, A> encoding) {
        this.file = file;
        this.encoding = encoding;
    }

    /**
     * Creates a file.
     *
     * @throws java.nio.file.FileAlreadyExistsException if it exists: earlier games are never overwritten
     */
    public static <S, A> SelfPlayWriter<S, A> create(Path file, Encoding<S, A> encoding) throws IOException {
        requireNonNull(encoding, "encoding");
        String fields = "[('version', '<i4'), " + floats("state", encoding.shape()) + ", "
                + floats("legal", encoding.policySize()) + ", " + floats("policy", encoding.policySize())
                + ", ('value', '<f4'), ('outcome', '<f4')]";
        return new SelfPlayWriter<>(new NpyFile(file, fields), encoding);
    }

    /**
     * Lets a planner play every side of a game to its end, writes each move, and returns the last state.
     *
     * @throws CancellationException if the thread is interrupted. Its flag stays set, and the game is not written
     * @throws ModelException if the game has not ended after 100,000 moves, or the encoding does not fit
     */
    public S playGame(Game<S, A> game, S start, Planner<S, A> planner, Budget budget) throws IOException {
        List<S> states = new ArrayList<>();
        List<Decision<A>> decisions = new ArrayList<>();
        S state = start;
        while (!game.isTerminal(state)) {
            if (states.size() == MOST_MOVES) {
                throw ModelException.of("isTerminal", "is still false after " + MOST_MOVES + " moves.", state);
            }
            Decision<A> decision = planner.search(state, budget);
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("self-play was interrupted");
            }
            states.add(state);
            decisions.add(decision);
            state = game.next(state, decision.action());
        }
        synchronized (file) {
            for (int move = 0; move < states.size(); move++) {
                add(states.get(move), decisions.get(move), game.payoff(state, game.player(states.get(move))));
            }
        }
        return state;
    }

    /**
     * Writes one decision, for a loop of your own.
     *
     * @param outcome the final payoff of the player who decided, or in an MDP the return from this state on
     * @throws IllegalArgumentException if the outcome is not a finite float
     * @throws ModelException if the encoding does not fit the state or an action
     */
    public void add(S state, Decision<A> decision, double outcome) throws IOException {
        if (!Float.isFinite((float) outcome)) {
            throw new IllegalArgumentException("outcome must be a finite float, but was " + outcome);
        }
        float[] input = new float[encoding.inputSize()];
        encoding.write(state, input);

        List<ActionStats<A>> actions = decision.actions();
        double[] target = PolicyTarget.of(decision);
        float[] legal = new float[encoding.policySize()];
        float[] policy = new float[legal.length];
        int likeliest = 0;
        for (int action = 0; action < target.length; action++) {
            likeliest = target[action] > target[likeliest] ? action : likeliest;
            if (legal.length > 0) {
                int index = encoding.policyIndex(state, actions.get(action).action());
                legal[index] = 1;
                policy[index] += (float) target[action];
            }
        }
        double value = actions.get(likeliest).value();

        ByteBuffer record = ByteBuffer.allocate(Integer.BYTES + Float.BYTES * (input.length + 2 * legal.length + 2))
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(VERSION);
        record.asFloatBuffer()
                .put(input)
                .put(legal)
                .put(policy)
                .put((float) (Double.isNaN(value) ? outcome : value))
                .put((float) outcome);
        synchronized (file) {
            file.append(record.array());
        }
    }

    /** Returns how many decisions the file holds. */
    public long size() {
        synchronized (file) {
            return file.records();
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (file) {
            file.close();
        }
    }

    private static String floats(String name, int... shape) {
        return "('" + name + "', '<f4', ("
                + Arrays.stream(shape).mapToObj(length -> length + ",").collect(joining(" ")) + "))";
    }
}
