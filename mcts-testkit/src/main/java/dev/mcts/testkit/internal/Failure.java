package dev.mcts.testkit.internal;

/** A breach, and the moves that lead to it. */
record Failure<A>(Breach breach, Trail<A> trail) {}
