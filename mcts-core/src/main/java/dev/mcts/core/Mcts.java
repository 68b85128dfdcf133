package dev.mcts.core;

import static java.util.Objects.requireNonNull;

import dev.mcts.core.spi.PlannerBuilder;
import dev.mcts.core.spi.PlannerKind;

/**
 * Where every planner starts. Name the kind, change any settings, and give the problem:
 *
 * <pre>{@code
 * Planner<Board, Integer> planner = Mcts.builder().planner(UCT).seed(42).build(game);
 * Integer column = planner.search(board, Budget.time(Duration.ofSeconds(1))).action();
 * }</pre>
 */
public final class Mcts {
    private static final Mcts START = new Mcts();

    private Mcts() {}

    /** Starts building a planner. */
    public static Mcts builder() {
        return START;
    }

    /** Returns a new builder for a kind of planner, which offers just the settings that apply to it. */
    public <B extends PlannerBuilder<B>> B planner(PlannerKind<B> kind) {
        return requireNonNull(kind, "kind").newBuilder();
    }
}
