package dev.mcts.testkit.internal;

/** A breach, and the moves that lead to it. */
record Counterexample<A>(Breach breach, MoveHistory<A> history) {}
