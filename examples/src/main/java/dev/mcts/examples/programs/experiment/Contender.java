package dev.mcts.examples.programs.experiment;

import static dev.mcts.continuous.ContinuousPlanners.DPW;
import static dev.mcts.continuous.ContinuousPlanners.STATE_TREE;
import static dev.mcts.continuous.ContinuousPlanners.WUCT;
import static dev.mcts.core.Planners.UCT;
import static dev.mcts.examples.programs.cli.PlannerName.configured;

import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Kernels;
import dev.mcts.api.Planner;
import dev.mcts.core.spi.PlannerBuilder;
import java.util.function.Consumer;

/** A planner with the settings that an experiment gives it. */
enum Contender {
    STATE_TREE_DEFAULTS("state tree"),
    STATE_TREE_THESIS("state tree, thesis preset"),
    STATE_TREE_KERNEL("state tree, gaussian(0.5)"),
    WUCT_DEFAULTS("WUCT"),
    WUCT_EXACT("WUCT, exact"),
    DPW_DEFAULTS("DPW"),
    DPW_FOR_TRAP("DPW, thesis settings"),
    /** Eight headings are too few to widen, so it has them all from the start. */
    DPW_FOR_TREASURE("DPW, thesis settings"),
    /** Under continuous noise its tree is one level deep. */
    UCT_TEXTBOOK("UCT, textbook"),
    UCT_DEFAULTS("UCT");

    private final String label;

    Contender(String label) {
        this.label = label;
    }

    <S, A> Planner<S, A> build(ContinuousMdp<S, A> mdp, Consumer<PlannerBuilder<?>> common) {
        return switch (this) {
            case STATE_TREE_DEFAULTS -> configured(STATE_TREE, common).build(mdp);
            case STATE_TREE_THESIS ->
                configured(STATE_TREE, common).thesisPreset().build(mdp);
            case STATE_TREE_KERNEL ->
                configured(STATE_TREE, common).kernel(Kernels.gaussian(0.5)).build(mdp);
            case WUCT_DEFAULTS -> configured(WUCT, common).build(mdp);
            case WUCT_EXACT -> configured(WUCT, common).exact().build(mdp);
            case DPW_DEFAULTS -> configured(DPW, common).build(mdp);
            case DPW_FOR_TRAP ->
                configured(DPW, common)
                        .textbook()
                        .fixedExploration(1)
                        .widenFiniteActions(true)
                        .build(mdp);
            case DPW_FOR_TREASURE ->
                configured(DPW, common)
                        .textbook()
                        .fixedExploration(0.3)
                        .actionWidening(1, 0.2)
                        .widenFiniteActions(false)
                        .build(mdp);
            case UCT_TEXTBOOK -> configured(UCT, common).textbook().build(mdp);
            case UCT_DEFAULTS -> configured(UCT, common).build(mdp);
        };
    }

    @Override
    public String toString() {
        return label;
    }
}
