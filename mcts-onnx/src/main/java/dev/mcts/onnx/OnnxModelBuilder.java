package dev.mcts.onnx;

import static java.util.Objects.requireNonNull;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.OrtSession.SessionOptions;
import dev.mcts.onnx.ValueHead.Payoffs;
import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says what a network's outputs mean, and loads it. Name one output for the value, and at most one for the policy;
 * without a policy, all priors are equal. The network has one input, with the batch as its first axis, of a free or a
 * fixed length. The input and these outputs hold 32-bit floats.
 *
 * @param <S> the state
 * @param <A> the action
 */
public final class OnnxModelBuilder<S, A> {
    private static final long MEGABYTE = 1 << 20;
    private static final int MOST_MEGABYTES = 8_192;

    private final Payoffs payoffs;
    private final Encoding<S, A> encoding;
    private @Nullable ValueHead value;
    private @Nullable PolicyHead policy;
    private SessionSetup sessionSetup = options -> {};
    private long cacheBytes = Math.min(32 * MEGABYTE, Runtime.getRuntime().maxMemory() / 32);

    /** Changes the options of a session that is about to open. */
    @FunctionalInterface
    public interface SessionSetup {
        /** Changes the options, which belong to the model. */
        void apply(SessionOptions options) throws OrtException;
    }

    private interface Source {
        OrtSession open(OrtEnvironment environment, SessionOptions options) throws OrtException;
    }

    OnnxModelBuilder(Payoffs payoffs, Encoding<S, A> encoding) {
        this.payoffs = payoffs;
        this.encoding = requireNonNull(encoding, "encoding");
    }

    /** Names the policy's output, which holds logits or log probabilities. The softmax is over the legal actions. */
    public OnnxModelBuilder<S, A> policyLogits(String output) {
        policy = new PolicyHead(requireNonNull(output, "output"), Scores.LOGITS);
        return this;
    }

    /** Names the policy's output, which holds probabilities. Those of the legal actions are scaled to add up to 1. */
    public OnnxModelBuilder<S, A> policyProbabilities(String output) {
        policy = new PolicyHead(requireNonNull(output, "output"), Scores.PROBABILITIES);
        return this;
    }

    /**
     * Names an output that holds the value for the player to move, in the problem's units. In a game of two, the other
     * player gets {@code minPayoff() + maxPayoff()} less that. A value beyond the bounds is clipped, unless it misses
     * them by more than half their range, which is a {@code ModelException}.
     *
     * @throws IllegalArgumentException if the game has more than two players, or two and no payoff bounds
     */
    public OnnxModelBuilder<S, A> value(String output) {
        value = ValueHead.scalar(requireNonNull(output, "output"), payoffs);
        return this;
    }

    /**
     * Like {@link #value(String)}, for an output with its own scale, such as -1 to 1 after a tanh. {@code worst} stands
     * for {@code minPayoff()} and {@code best} for {@code maxPayoff()}.
     *
     * @throws IllegalArgumentException if {@code worst} is not below {@code best}, or the problem has more than two
     *     players or no payoff bounds
     */
    public OnnxModelBuilder<S, A> value(String output, double worst, double best) {
        value = ValueHead.scaled(requireNonNull(output, "output"), worst, best, payoffs);
        return this;
    }

    /**
     * Names an output that holds the logits of a win, a draw and a loss for the player to move. A win is worth
     * {@code maxPayoff()}, a loss {@code minPayoff()}, and a draw their mean.
     *
     * @throws IllegalArgumentException if the problem has more than two players or no payoff bounds
     */
    public OnnxModelBuilder<S, A> winDrawLossLogits(String output) {
        value = ValueHead.winDrawLoss(requireNonNull(output, "output"), Scores.LOGITS, payoffs);
        return this;
    }

    /** Like {@link #winDrawLossLogits}, for an output that holds probabilities. */
    public OnnxModelBuilder<S, A> winDrawLossProbabilities(String output) {
        value = ValueHead.winDrawLoss(requireNonNull(output, "output"), Scores.PROBABILITIES, payoffs);
        return this;
    }

    /** Names an output that holds each player's value in the problem's units, from player 0 on. It suits any game. */
    public OnnxModelBuilder<S, A> playerValues(String output) {
        value = ValueHead.perPlayer(requireNonNull(output, "output"), payoffs);
        return this;
    }

    /**
     * Sets how much of the heap holds the answers for recent states; 0 keeps none. The default is 32, or a
     * thirty-second of the heap if that is less.
     *
     * @throws IllegalArgumentException if {@code megabytes} is not from 0 to 8,192
     */
    public OnnxModelBuilder<S, A> cacheMegabytes(int megabytes) {
        if (megabytes < 0 || megabytes > MOST_MEGABYTES) {
            throw new IllegalArgumentException(
                    "cacheMegabytes must be from 0 to " + MOST_MEGABYTES + ", but was " + megabytes);
        }
        cacheBytes = megabytes * MEGABYTE;
        return this;
    }

    /**
     * Sets ONNX Runtime's own options, as in {@code sessionOptions(options -> options.addCUDA())}. By default a run is
     * spread over as many threads as the JVM has processors.
     */
    public OnnxModelBuilder<S, A> sessionOptions(SessionSetup setup) {
        sessionSetup = requireNonNull(setup, "setup");
        return this;
    }

    /**
     * Loads a network, with any files of weights beside it that it names, and tries it on zeros. The first load turns
     * ONNX Runtime's telemetry off for the process.
     *
     * @throws IOException if the file is missing or is not a model that the runtime can load
     * @throws IllegalArgumentException if the network does not fit the encoding or the outputs named, or the runtime
     *     refuses the session options
     * @throws IllegalStateException if no output is named for the value
     */
    public OnnxModel<S, A> load(Path file) throws IOException {
        file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
        if (Files.isDirectory(file)) {
            throw new IOException(file + " is a folder, not an ONNX file");
        }
        return load(file.toString(), (environment, options) -> environment.createSession(file.toString(), options));
    }

    /** Like {@link #load(Path)}, for the contents of a file that holds its own weights, such as a resource. */
    public OnnxModel<S, A> load(byte[] contents) throws IOException {
        requireNonNull(contents, "contents");
        return load("the network", (environment, options) -> environment.createSession(contents, options));
    }

    private OnnxModel<S, A> load(String name, Source source) throws IOException {
        if (value == null) {
            throw new IllegalStateException("name the value's output before load, as in value(\"value\")");
        }
        try {
            OrtEnvironment environment = Telemetry.startRuntimeWithout();
            SessionOptions options = new SessionOptions();
            OrtSession session = null;
            try {
                configure(options);
                session = source.open(environment, options);
                List<String> outputs =
                        policy == null ? List.of(value.output()) : List.of(value.output(), policy.output());
                Network network = new Network(environment, session, options, name, encoding.shape(), outputs);
                checkWidths(network, value);
                return new OnnxModel<>(network, encoding, payoffs.players(), value, policy, cacheBytes);
            } catch (OrtException | RuntimeException failure) {
                if (session != null) {
                    session.close();
                }
                options.close();
                throw failure;
            }
        } catch (OrtException cause) {
            throw new IOException("could not load " + name + " as an ONNX model: " + cause.getMessage(), cause);
        }
    }

    private void configure(SessionOptions options) {
        try {
            // The runtime's own default counts the host's cores, even in a container that may use few of them.
            options.setIntraOpNumThreads(Runtime.getRuntime().availableProcessors());
            sessionSetup.apply(options);
        } catch (OrtException cause) {
            throw new IllegalArgumentException("sessionOptions were refused: " + cause.getMessage(), cause);
        }
    }

    private void checkWidths(Network network, ValueHead value) {
        if (policy != null && policy.output().equals(value.output())) {
            throw network.mismatch("cannot give both the policy and the value in \"" + value.output() + "\"");
        }
        if (network.width(OnnxModel.VALUE) != value.width()) {
            throw network.mismatch("must give " + value.meaning() + " in \"" + value.output() + "\", but gives "
                    + network.width(OnnxModel.VALUE) + " floats a state");
        }
        if (policy != null && network.width(OnnxModel.POLICY) != encoding.policySize()) {
            throw network.mismatch("has policy indices from 0 to " + (network.width(OnnxModel.POLICY) - 1) + " in \""
                    + policy.output() + "\", but the encoding's run to " + (encoding.policySize() - 1));
        }
    }
}
