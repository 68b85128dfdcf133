package dev.mcts.continuous;

import static dev.mcts.api.Kernels.gaussian;

import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import dev.mcts.core.spi.Setup;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.rng.UniformRandomProvider;

/** Every kind of planner, and every form of one that has code of its own. */
enum Variant {
    STATE_TREE,
    KERNEL,
    MEAN_RETURNS,
    TREE_PER_ACTION,
    PARTITION,
    WUCT,
    EXACT_WUCT,
    DPW,
    KR_UCT;

    static Set<Variant> withMemory() {
        return EnumSet.range(STATE_TREE, EXACT_WUCT);
    }

    /** Noise under which every action is executed as intended, and resembles no other. */
    static <S, A> ActionNoise<S, A> steadyHand() {
        return new ActionNoise<>() {
            @Override
            public A perturb(S state, A intended, UniformRandomProvider rng) {
                return intended;
            }

            @Override
            public double similarity(S state, A intended, A executed) {
                return intended.equals(executed) ? 1 : 0;
            }
        };
    }

    <S, A> Planner<S, A> build(ContinuousMdp<S, A> mdp) {
        return build(mdp, builder -> {});
    }

    <S, A> Planner<S, A> build(ContinuousMdp<S, A> mdp, Consumer<ContinuousBuilder<?>> settings) {
        return setup(mdp, settings).build();
    }

    <S, A> Setup<S, A, ?> setup(ContinuousMdp<S, A> mdp, Consumer<ContinuousBuilder<?>> settings) {
        StateTreeBuilder tree = Mcts.builder().planner(ContinuousPlanners.STATE_TREE);
        WuctBuilder wuct = Mcts.builder().planner(ContinuousPlanners.WUCT);
        return switch (this) {
            case STATE_TREE -> set(tree, settings).problem(mdp);
            case KERNEL -> set(tree.kernel(gaussian(0.1)), settings).problem(mdp);
            case MEAN_RETURNS ->
                set(tree.meanReturns().kernel(gaussian(0.1)), settings).problem(mdp);
            case TREE_PER_ACTION -> set(tree.treePerAction(true), settings).problem(mdp);
            case PARTITION ->
                set(tree, settings)
                        .problem(
                                mdp,
                                (state, depth) -> depth == 0
                                        ? mdp.stage(state)
                                        : (long) Math.scalb(mdp.coordinates(state)[0], depth));
            case WUCT -> set(wuct, settings).problem(mdp);
            case EXACT_WUCT -> set(wuct.exact().kernel(gaussian(0.1)), settings).problem(mdp);
            case DPW ->
                set(Mcts.builder().planner(ContinuousPlanners.DPW), settings).problem(mdp);
            case KR_UCT ->
                set(Mcts.builder().planner(ContinuousPlanners.KR_UCT), settings).problem(mdp, steadyHand());
        };
    }

    private static <B extends ContinuousBuilder<B>> B set(B builder, Consumer<ContinuousBuilder<?>> settings) {
        settings.accept(builder.seed(1));
        return builder;
    }
}
