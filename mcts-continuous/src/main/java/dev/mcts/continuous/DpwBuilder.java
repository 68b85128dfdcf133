package dev.mcts.continuous;

import static java.util.Objects.requireNonNullElse;

import dev.mcts.api.Mdp;
import dev.mcts.api.Planner;
import dev.mcts.api.StochasticGame;
import dev.mcts.api.internal.Checks;
import dev.mcts.continuous.internal.math.Exploration;
import dev.mcts.continuous.internal.math.Widening;
import dev.mcts.core.FinalChoice;
import dev.mcts.core.Mcts;
import dev.mcts.core.Planners;
import dev.mcts.core.Selections;
import dev.mcts.core.UctBuilder;
import dev.mcts.core.UctSetup;
import dev.mcts.core.spi.Edges;
import org.jspecify.annotations.Nullable;

/**
 * Builds UCT with double progressive widening. A state's actions and an action's outcomes both grow as a power of their
 * visits. In between, stored outcomes are replayed, so the tree deepens even if the problem never repeats a state. Equal
 * outcomes merge. Values are backed up from values, and it selects and answers as UCT's graph search does.
 *
 * <p>For {@link #actionWidening}, {@code N} counts the visits of a state, and the default is {@code N^0.35}. It is a preset
 * of {@code UCT}, and has its hooks, its shared tree for threads and its nodes.
 */
public final class DpwBuilder extends ContinuousBuilder<DpwBuilder> {
    private static final Widening ACTIONS = new Widening(1, 0.35);
    private static final Widening OUTCOMES = new Widening(1.5, 0.4);
    private static final Widening TEXTBOOK_ACTIONS = new Widening(1, 0.3);
    private static final Widening TEXTBOOK_OUTCOMES = new Widening(1, 0.25);

    private @Nullable Widening outcomeWidening;
    private int mostUnwidened = 16;
    private int treeView;
    private boolean isTextbook;

    DpwBuilder() {}

    /**
     * Sets how many distinct outcomes an action keeps: {@code ceil(factor * N^exponent)} after {@code N} visits. More
     * outcomes judge chance better, and fewer give a deeper tree. The default is {@code 1.5 * N^0.4}.
     *
     * @throws IllegalArgumentException if the factor is not positive and finite, or the exponent is not in [0, 1]
     */
    public DpwBuilder outcomeWidening(double factor, double exponent) {
        outcomeWidening = Widening.checked("outcomeWidening", factor, exponent);
        return this;
    }

    /**
     * Sets whether a finite space is widened too, in a random order, or has each action tried before any is repeated. By
     * default it is widened if it has more than 16 actions.
     */
    public DpwBuilder widenFiniteActions(boolean widen) {
        mostUnwidened = widen ? 0 : Integer.MAX_VALUE;
        return this;
    }

    /**
     * Backs up means and answers with the highest, as the paper does (Couëtoux et al., 2011). Unless they are set, actions
     * then widen as {@code N^0.3} and outcomes as {@code N^0.25}.
     */
    public DpwBuilder textbook() {
        isTextbook = true;
        return this;
    }

    /**
     * Gives each decision a tree view of at most so many nodes, as {@link UctBuilder#treeView} does.
     *
     * @throws IllegalArgumentException if {@code maxNodes} is not from 0 to 100,000
     */
    public DpwBuilder treeView(int maxNodes) {
        treeView = Checks.between("treeView", maxNodes, 0, 100_000);
        return this;
    }

    /**
     * Binds an MDP.
     *
     * @throws IllegalArgumentException if two settings cannot be combined
     */
    public <S, A> UctSetup<S, A> problem(Mdp<S, A> mdp) {
        return uct().problem(mdp);
    }

    /**
     * Binds a game, in which each player maximises their own payoff.
     *
     * @throws IllegalArgumentException if two settings cannot be combined
     */
    public <S, A> UctSetup<S, A> problem(StochasticGame<S, A> game) {
        return uct().problem(game);
    }

    /** Short for {@code problem(mdp).build()}. */
    public <S, A> Planner<S, A> build(Mdp<S, A> mdp) {
        return problem(mdp).build();
    }

    /** Short for {@code problem(game).build()}. */
    public <S, A> Planner<S, A> build(StochasticGame<S, A> game) {
        return problem(game).build();
    }

    @Override
    DpwBuilder self() {
        return this;
    }

    private UctBuilder uct() {
        Widening actions = actionWideningOr(isTextbook ? TEXTBOOK_ACTIONS : ACTIONS);
        Widening outcomes = requireNonNullElse(outcomeWidening, isTextbook ? TEXTBOOK_OUTCOMES : OUTCOMES);
        Exploration exploration = chosenExploration();
        UctBuilder uct = copySettingsTo(Mcts.builder().planner(Planners.UCT))
                .actionWidening(actions.factor(), actions.exponent())
                .widenFiniteActions(mostUnwidened)
                .outcomeWidening(outcomes.factor(), outcomes.exponent())
                .treeView(treeView);
        if (isTextbook) {
            uct.textbook().finalChoice(FinalChoice.HIGHEST_VALUE);
        }
        if (isTextbook || hasExploration()) {
            uct.exploration(exploration.constant());
        }
        return exploration.isRelative() ? uct : uct.selection(DpwBuilder::selectInUnitsOfReturns);
    }

    private static int selectInUnitsOfReturns(Edges edges, double exploration) {
        return Selections.ucb1().select(edges, edges.span() > 0 ? exploration / edges.span() : exploration);
    }
}
