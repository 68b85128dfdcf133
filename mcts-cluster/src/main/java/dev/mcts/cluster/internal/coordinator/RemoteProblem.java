package dev.mcts.cluster.internal.coordinator;

import dev.mcts.cluster.internal.wire.Codecs;
import dev.mcts.cluster.internal.wire.ProblemName;
import dev.mcts.cluster.spi.Transport;

/** How a planner reaches its workers, and what it tells them of the problem. */
public record RemoteProblem<S, A>(Transport transport, ProblemName problem, Codecs<S, A> codecs) {}
