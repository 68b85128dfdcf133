package dev.mcts.examples.programs.cli;

import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Planner;
import dev.mcts.continuous.ContinuousPlanners;
import dev.mcts.core.Mcts;
import dev.mcts.core.Planners;
import dev.mcts.core.spi.PlannerBuilder;
import dev.mcts.core.spi.PlannerKind;
import java.util.Locale;
import java.util.function.Consumer;

/** The planners that a command line can name. Each takes any {@link ContinuousMdp}, so they differ by one word. */
public enum PlannerName {
    UCT,
    DPW,
    WUCT,
    STATE_TREE;

    /** Builds this planner with its defaults, but for the common settings that {@code settings} changes. */
    public <S, A> Planner<S, A> build(ContinuousMdp<S, A> mdp, Consumer<PlannerBuilder<?>> settings) {
        return switch (this) {
            case UCT -> configured(Planners.UCT, settings).build(mdp);
            case DPW -> configured(ContinuousPlanners.DPW, settings).build(mdp);
            case WUCT -> configured(ContinuousPlanners.WUCT, settings).build(mdp);
            case STATE_TREE ->
                configured(ContinuousPlanners.STATE_TREE, settings).build(mdp);
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns a new builder of any kind, after {@code settings} has changed its common settings. */
    public static <B extends PlannerBuilder<B>> B configured(
            PlannerKind<B> kind, Consumer<PlannerBuilder<?>> settings) {
        B builder = Mcts.builder().planner(kind);
        settings.accept(builder);
        return builder;
    }
}
