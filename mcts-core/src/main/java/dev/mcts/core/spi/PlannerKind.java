package dev.mcts.core.spi;

/**
 * A kind of planner, kept in a constant such as {@code UCT}.
 *
 * @param <B> its builder
 */
@FunctionalInterface
public interface PlannerKind<B extends PlannerBuilder<B>> {
    /** Returns a new builder with the default settings. */
    B newBuilder();
}
