package dev.mcts.cluster;

import static java.util.Objects.requireNonNull;

import dev.mcts.cluster.internal.coordinator.RemoteProblem;
import dev.mcts.cluster.internal.wire.Codecs;
import dev.mcts.cluster.internal.wire.ProblemName;
import dev.mcts.cluster.internal.worker.WorkerSetup;
import dev.mcts.cluster.spi.Codec;
import dev.mcts.cluster.spi.Transport;
import dev.mcts.core.UctSetup;
import java.util.function.Function;

/**
 * A problem as workers know it. Code never travels: each worker has the classes and registers the definition, and a
 * search only names it. Immutable.
 *
 * <pre>{@code
 * ProblemDefinition<Board, Integer> definition = ProblemDefinition.of("connect-four", 1,
 *         new BoardCodec(), Codec.integers(), parameters -> Mcts.builder().planner(UCT).problem(new ConnectFour()));
 * }</pre>
 *
 * @param <S> the state
 * @param <A> the action
 */
public final class ProblemDefinition<S, A> {
    private final ProblemName name;
    private final Codecs<S, A> codecs;
    private final Function<byte[], UctSetup<S, A>> setups;

    private ProblemDefinition(ProblemName name, Codecs<S, A> codecs, Function<byte[], UctSetup<S, A>> setups) {
        this.name = name;
        this.codecs = codecs;
        this.setups = setups;
    }

    /**
     * Returns a definition with no parameters yet.
     *
     * @param version raise it whenever the problem or a codec changes, so that older workers refuse
     * @param setups makes the problem and its whole setup from the {@linkplain #withParameters parameters}. A worker
     *     calls it once for each planner, on any thread, and uses its own threads and seed in place of the setup's
     * @throws IllegalArgumentException if the name is blank or the version is negative
     */
    public static <S, A> ProblemDefinition<S, A> of(
            String name, int version, Codec<S> states, Codec<A> actions, Function<byte[], UctSetup<S, A>> setups) {
        if (requireNonNull(name, "name").isBlank()) {
            throw new IllegalArgumentException("name must not be blank");
        } else if (version < 0) {
            throw new IllegalArgumentException("version must be at least 0, but was " + version);
        }
        return new ProblemDefinition<>(
                new ProblemName(name, version, new byte[0]),
                new Codecs<>(requireNonNull(states, "states"), requireNonNull(actions, "actions")),
                requireNonNull(setups, "setups"));
    }

    /** Returns this definition with the bytes that a planner will send to its workers, such as a board's size. */
    public ProblemDefinition<S, A> withParameters(byte[] parameters) {
        return new ProblemDefinition<>(name.withParameters(requireNonNull(parameters, "parameters")), codecs, setups);
    }

    /** Returns the name and the version. */
    @Override
    public String toString() {
        return name.definition();
    }

    RemoteProblem<S, A> remoteProblem(Transport transport) {
        return new RemoteProblem<>(transport, name, codecs);
    }

    WorkerSetup<S, A> workerSetup(byte[] parameters) {
        return new WorkerSetup<>(
                requireNonNull(setups.apply(parameters), "the definition's setup")
                        .forWorkers(),
                codecs);
    }
}
