package dev.mcts.cluster.internal.worker;

import dev.mcts.cluster.internal.wire.Codecs;
import dev.mcts.core.internal.remote.RemoteSetup;

/** What a definition makes of a planner's parameters. */
public record WorkerSetup<S, A>(RemoteSetup<S, A> remote, Codecs<S, A> codecs) {}
