package dev.mcts.cluster.internal.worker;

import dev.mcts.cluster.internal.wire.Codecs;
import dev.mcts.core.internal.remote.Blueprint;

/** What a definition makes of a planner's parameters. */
public record Recipe<S, A>(Blueprint<S, A> blueprint, Codecs<S, A> codecs) {}
